BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE arena_pairings (
	tournament TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (tournament, round, place), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "arena_pairings" VALUES('NoXhh4qAcI3W',0,1,'{"entrants":["ejv5iuYlQUYL","BwgqWHZVzEdI"],"games":["b3Hon2nlLt5p"],"results":["BwgqWHZVzEdI"],"forfeits":[],"winner":"BwgqWHZVzEdI","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('NoXhh4qAcI3W',0,0,'{"entrants":["uC9ZLzMXqlP4","05VXfOHhhhBQ"],"games":["zCafekk6jbTt"],"results":["uC9ZLzMXqlP4"],"forfeits":[],"winner":"uC9ZLzMXqlP4","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('NoXhh4qAcI3W',1,1,'{"entrants":["05VXfOHhhhBQ","ejv5iuYlQUYL"],"games":["g6sYJruFg3lh"],"results":["ejv5iuYlQUYL"],"forfeits":[],"winner":"ejv5iuYlQUYL","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('NoXhh4qAcI3W',1,0,'{"entrants":["BwgqWHZVzEdI","uC9ZLzMXqlP4"],"games":["vvyGs9ViHkFq"],"results":["uC9ZLzMXqlP4"],"forfeits":[],"winner":"uC9ZLzMXqlP4","tie_break":null}');
CREATE TABLE entrants (
	tournament TEXT NOT NULL, 
	id TEXT NOT NULL, 
	bot TEXT, 
	joined INTEGER, 
	active INTEGER NOT NULL, 
	PRIMARY KEY (tournament, id), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('NoXhh4qAcI3W','plPcuUYWGIib',NULL,NULL,0);
INSERT INTO "entrants" VALUES('NoXhh4qAcI3W','uC9ZLzMXqlP4','hard',0,0);
INSERT INTO "entrants" VALUES('NoXhh4qAcI3W','05VXfOHhhhBQ','easy',1,0);
INSERT INTO "entrants" VALUES('NoXhh4qAcI3W','ejv5iuYlQUYL','gentle',2,0);
INSERT INTO "entrants" VALUES('NoXhh4qAcI3W','BwgqWHZVzEdI','medium',3,0);
INSERT INTO "entrants" VALUES('A8q50Uj89t5o','plPcuUYWGIib',NULL,NULL,0);
INSERT INTO "entrants" VALUES('MffIUha74m8B','plPcuUYWGIib',NULL,0,1);
INSERT INTO "entrants" VALUES('A8q50Uj89t5o','joaPC53vNXXh','hard',0,0);
INSERT INTO "entrants" VALUES('A8q50Uj89t5o','ymN7MzsNFCg8','easy',1,0);
INSERT INTO "entrants" VALUES('A8q50Uj89t5o','kmuax2dv6OpH','medium',2,0);
INSERT INTO "entrants" VALUES('MffIUha74m8B','lhbQjTPtwJPf',NULL,1,1);
CREATE TABLE games (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('A3MJJIeN2oiu',8,'{"id":"A3MJJIeN2oiu","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"plPcuUYWGIib","rating_change":16},{"player":"lhbQjTPtwJPf","rating_change":-16}],"turn_at":0.11559867858886719,"creator":"plPcuUYWGIib","version":8,"board_version":6,"moves":[[0,0,1],[3,2,2],[1,3,3],[4,4,4],[2,5,5]],"outcome":{"winner":"X","line":[0,1,2],"reason":"line"},"ended":1798235518845515,"next_game":"ZFXLZUd5TrQq"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('ZFXLZUd5TrQq',9,'{"id":"ZFXLZUd5TrQq","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"lhbQjTPtwJPf","rating_change":1},{"player":"plPcuUYWGIib","series_wins":1,"rating_change":-1}],"turn_at":0.16700172424316406,"creator":"plPcuUYWGIib","version":9,"board_version":9,"moves":[[0,0,0],[4,1,1],[8,2,2],[1,3,3],[7,4,4],[6,5,5],[2,6,6],[5,7,7],[3,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798235518896810,"previous_game":"A3MJJIeN2oiu"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('zQdFc3Smr1HD',4,'{"id":"zQdFc3Smr1HD","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"plPcuUYWGIib"},{"player":"lhbQjTPtwJPf"}],"turn_at":0.1829390525817871,"creator":"plPcuUYWGIib","version":4,"board_version":3,"moves":[[0,0,1],[4,2,2]],"offer":{"kind":"takeback","seat":0,"awaited":["lhbQjTPtwJPf"]}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('g0OJiPWfnDZf',3,'{"id":"g0OJiPWfnDZf","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"plPcuUYWGIib"},{"player":"plPcuUYWGIib"}],"turn_at":0.20035910606384277,"creator":"plPcuUYWGIib","version":3,"board_version":3,"moves":[[4,0,0]],"undone":[[[0,1,1]]],"assisted":true}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('Ta7t8E2oNlqh',3,'{"id":"Ta7t8E2oNlqh","rules":{"size":6,"k":4,"players":4,"teams":true,"variant":"classic"},"seats":[{"player":"plPcuUYWGIib"},{"player":"lhbQjTPtwJPf","thinking_ms":2},{"player":"plPcuUYWGIib"},{"player":"plPcuUYWGIib"}],"turn_at":0.21187829971313477,"creator":"plPcuUYWGIib","clock":{"seconds":600,"increment":0,"remaining_ms":[600000,599998,600000,600000],"running":null,"since":0.21187829971313477},"version":3,"board_version":2,"moves":[[0,0,1]],"outcome":{"winner":"X","line":[],"reason":"resigned"},"ended":1798235518946235,"ended_by":1}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('KO8HmvWuGqdV',5,'{"id":"KO8HmvWuGqdV","rules":{"size":4,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"plPcuUYWGIib"},{"player":"plPcuUYWGIib"}],"turn_at":0.2327263355255127,"creator":"plPcuUYWGIib","version":5,"board_version":5,"moves":[[5,0,0],[0,1,1],[6,2,2],[4,3,3],[7,4,4]],"outcome":{"winner":"X","line":[5,6,7],"reason":"line"},"ended":1798235518962523}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('56D8eDZ2TQIx',0,'{"id":"56D8eDZ2TQIx","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"plPcuUYWGIib"},{"bot":"hard"}],"turn_at":0.36722707748413086,"creator":"plPcuUYWGIib","moves":[[0,0,-1],[4,1,-1]],"given":2,"assisted":true}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('V767SijKJJ51',0,'{"id":"V767SijKJJ51","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"plPcuUYWGIib"},{}],"turn_at":0.3725259304046631,"creator":"plPcuUYWGIib","code":"VTDPDT"}',NULL,'VTDPDT',32503680000.0);
INSERT INTO "games" VALUES('HCeyzloAg12s',1,'{"id":"HCeyzloAg12s","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"plPcuUYWGIib"},{}],"turn_at":0.37773799896240234,"creator":"plPcuUYWGIib","version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798235519112296}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('nIDTuSLlRt7S',9,'{"id":"nIDTuSLlRt7S","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"player":"plPcuUYWGIib","rating_change":-17},{"player":"lhbQjTPtwJPf","rating_change":17}],"turn_at":0.41077494621276855,"creator":"plPcuUYWGIib","version":9,"board_version":9,"moves":[[0,0,1],[4,2,2],[5,3,3],[6,4,4],[2,5,5],[8,6,6],[1,7,7],[7,8,8]],"outcome":{"winner":"O","line":[6,7,8],"reason":"line"},"ended":1798235519140569}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('N1DpOZWNDlCF',6,'{"id":"N1DpOZWNDlCF","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"misere"},"seats":[{"player":"plPcuUYWGIib","rating_change":-16},{"player":"lhbQjTPtwJPf","rating_change":16}],"turn_at":0.4233846664428711,"creator":"plPcuUYWGIib","version":6,"board_version":6,"moves":[[0,0,1],[4,2,2],[1,3,3],[8,4,4],[2,5,5]],"outcome":{"winner":"O","line":[0,1,2],"reason":"line"},"ended":1798235519153181}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('MODKJddYt4GW',6,'{"id":"MODKJddYt4GW","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"plPcuUYWGIib"},{"player":"lhbQjTPtwJPf"}],"turn_at":0.43756103515625,"creator":"plPcuUYWGIib","version":6,"board_version":6,"moves":[[30,0,1],[10,2,2],[31,3,3],[13,4,4],[32,5,5]]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('n2W1SU98dl16',1,'{"id":"n2W1SU98dl16","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"plPcuUYWGIib"},{"bot":"tricky"}],"turn_at":0.43961071968078613,"creator":"plPcuUYWGIib","version":1,"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798235519171699,"ended_by":0}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('0WA2IIe6tryW',0,'{"id":"0WA2IIe6tryW","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"plPcuUYWGIib"},{"invited":"lhbQjTPtwJPf"}],"turn_at":0.44422030448913574,"creator":"plPcuUYWGIib","code":"ZZRCKK","claim_after":86400.0}',NULL,'ZZRCKK',32503680000.0);
INSERT INTO "games" VALUES('zCafekk6jbTt',5,'{"id":"zCafekk6jbTt","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"hard","thinking_ms":177,"entrant":"uC9ZLzMXqlP4"},{"bot":"easy","thinking_ms":2,"entrant":"05VXfOHhhhBQ"}],"turn_at":0.6382834911346436,"clock":{"seconds":60,"increment":2,"remaining_ms":[65823,63998],"running":null,"since":0.6366503238677979},"version":5,"board_version":5,"moves":[[3,0,0],[7,1,1],[4,2,2],[8,3,3],[5,4,4]],"outcome":{"winner":"X","line":[3,4,5],"reason":"line"},"ended":1798235519368084,"tournament":"NoXhh4qAcI3W","organiser":"plPcuUYWGIib"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('b3Hon2nlLt5p',6,'{"id":"b3Hon2nlLt5p","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"gentle","thinking_ms":10,"entrant":"ejv5iuYlQUYL"},{"bot":"medium","thinking_ms":4,"entrant":"BwgqWHZVzEdI"}],"turn_at":0.47359466552734375,"clock":{"seconds":60,"increment":2,"remaining_ms":[65990,65996],"running":null,"since":0.47219419479370117},"version":6,"board_version":6,"moves":[[3,0,0],[4,1,1],[7,2,2],[8,3,3],[2,4,4],[0,5,5]],"outcome":{"winner":"O","line":[0,4,8],"reason":"line"},"ended":1798235519203390,"tournament":"NoXhh4qAcI3W","organiser":"plPcuUYWGIib"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('vvyGs9ViHkFq',14,'{"id":"vvyGs9ViHkFq","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"medium","thinking_ms":20,"entrant":"BwgqWHZVzEdI"},{"bot":"hard","thinking_ms":56,"entrant":"uC9ZLzMXqlP4"}],"turn_at":8.541192293167114,"clock":{"seconds":60,"increment":2,"remaining_ms":[73980,73944],"running":null,"since":8.539571523666382},"version":14,"board_version":14,"moves":[[7,0,0],[0,1,1],[4,2,2],[1,3,3],[2,4,4],[6,5,5],[5,6,6],[8,7,7],[7,8,8],[4,9,9],[0,10,10],[3,11,11],[2,12,12],[5,13,13]],"outcome":{"winner":"O","line":[3,4,5],"reason":"line"},"ended":1798235527271014,"tournament":"NoXhh4qAcI3W","organiser":"plPcuUYWGIib"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('g6sYJruFg3lh',20,'{"id":"g6sYJruFg3lh","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"easy","thinking_ms":46,"entrant":"05VXfOHhhhBQ"},{"bot":"gentle","thinking_ms":21,"entrant":"ejv5iuYlQUYL"}],"turn_at":8.531638622283936,"clock":{"seconds":60,"increment":2,"remaining_ms":[79954,79979],"running":null,"since":8.530589818954468},"version":20,"board_version":20,"moves":[[4,0,0],[3,1,1],[1,2,2],[7,3,3],[0,4,4],[2,5,5],[5,6,6],[4,7,7],[8,8,8],[3,9,9],[7,10,10],[6,11,11],[0,12,12],[5,13,13],[2,14,14],[1,15,15],[8,16,16],[7,17,17],[3,18,18],[4,19,19]],"outcome":{"winner":"O","line":[1,4,7],"reason":"line"},"ended":1798235527261452,"tournament":"NoXhh4qAcI3W","organiser":"plPcuUYWGIib"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('CAAQbzasiGpT',9,'{"id":"CAAQbzasiGpT","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"easy","thinking_ms":28,"entrant":"ymN7MzsNFCg8"},{"bot":"medium","thinking_ms":5,"entrant":"kmuax2dv6OpH"}],"turn_at":10.529911041259766,"clock":{"seconds":60,"increment":2,"remaining_ms":[67972,67995],"running":null,"since":10.528570652008057},"version":9,"board_version":8,"moves":[[5,0,0],[1,1,1],[6,2,2],[8,3,3],[7,4,4],[0,5,5],[3,6,6],[4,7,7]],"outcome":{"winner":"O","line":[0,4,8],"reason":"line"},"ended":1798235529259757,"tournament":"A8q50Uj89t5o","organiser":"plPcuUYWGIib","next_in_pairing":"WOHq0qSvJrio"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('WOHq0qSvJrio',9,'{"id":"WOHq0qSvJrio","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":8,"entrant":"kmuax2dv6OpH"},{"bot":"easy","thinking_ms":7,"entrant":"ymN7MzsNFCg8"}],"turn_at":10.54678225517273,"clock":{"seconds":60,"increment":2,"remaining_ms":[69992,67993],"running":null,"since":10.543941020965576},"version":9,"board_version":9,"moves":[[1,0,0],[8,1,1],[0,2,2],[2,3,3],[5,4,4],[7,5,5],[6,6,6],[3,7,7],[4,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798235529276621,"tournament":"A8q50Uj89t5o","organiser":"plPcuUYWGIib"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('WSb68XHD3UmK',8,'{"id":"WSb68XHD3UmK","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"hard","thinking_ms":19,"entrant":"joaPC53vNXXh"},{"bot":"medium","thinking_ms":15,"entrant":"kmuax2dv6OpH"}],"turn_at":10.582473039627075,"clock":{"seconds":60,"increment":2,"remaining_ms":[67981,65985],"running":null,"since":10.578504800796509},"version":8,"board_version":7,"moves":[[8,0,0],[6,1,1],[0,2,2],[4,3,3],[2,4,4],[1,5,5],[5,6,6]],"outcome":{"winner":"X","line":[2,5,8],"reason":"line"},"ended":1798235529312323,"tournament":"A8q50Uj89t5o","organiser":"plPcuUYWGIib","next_in_pairing":"juV8Esl05obL"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('juV8Esl05obL',9,'{"id":"juV8Esl05obL","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":16,"entrant":"kmuax2dv6OpH"},{"bot":"hard","thinking_ms":14,"entrant":"joaPC53vNXXh"}],"turn_at":10.613898277282715,"clock":{"seconds":60,"increment":2,"remaining_ms":[69984,67986],"running":null,"since":10.612335920333862},"version":9,"board_version":9,"moves":[[1,0,0],[4,1,1],[6,2,2],[5,3,3],[3,4,4],[0,5,5],[8,6,6],[7,7,7],[2,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798235529343731,"tournament":"A8q50Uj89t5o","organiser":"plPcuUYWGIib"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('d2MxxgVq5apn',0,'{"id":"d2MxxgVq5apn","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"lhbQjTPtwJPf","came":false},{"player":"plPcuUYWGIib","came":false}],"turn_at":10.6453378200531,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":0,"since":22.6453378200531},"tournament":"MffIUha74m8B","organiser":"plPcuUYWGIib"}',82.6453378200531,NULL,NULL);
CREATE TABLE handoffs (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE notices (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (game, player, kind), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "notices" VALUES('ZFXLZUd5TrQq','plPcuUYWGIib','result',1.7982355188970601559e+09);
INSERT INTO "notices" VALUES('Ta7t8E2oNlqh','plPcuUYWGIib','result',1.79823551894645929333e+09);
INSERT INTO "notices" VALUES('nIDTuSLlRt7S','plPcuUYWGIib','result',1.79823551914074945454e+09);
INSERT INTO "notices" VALUES('N1DpOZWNDlCF','lhbQjTPtwJPf','result',1.79823551915335345268e+09);
INSERT INTO "notices" VALUES('0WA2IIe6tryW','lhbQjTPtwJPf','challenge',1.79823551917505741119e+09);
CREATE TABLE open_games (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	address TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "open_games" VALUES('zQdFc3Smr1HD','plPcuUYWGIib','127.0.0.1',1.79823551890165257453e+09);
INSERT INTO "open_games" VALUES('g0OJiPWfnDZf','plPcuUYWGIib','127.0.0.1',1.79823551891924095147e+09);
INSERT INTO "open_games" VALUES('56D8eDZ2TQIx','plPcuUYWGIib','127.0.0.1',1.7982355190972194672e+09);
INSERT INTO "open_games" VALUES('V767SijKJJ51','plPcuUYWGIib','127.0.0.1',1.79823551910244464873e+09);
INSERT INTO "open_games" VALUES('MODKJddYt4GW','plPcuUYWGIib','127.0.0.1',1.79823551915511226657e+09);
INSERT INTO "open_games" VALUES('0WA2IIe6tryW','plPcuUYWGIib','127.0.0.1',1.79823551917511391634e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	rating INTEGER, 
	career TEXT NOT NULL, 
	guest_since DOUBLE, puzzles TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('plPcuUYWGIib','Ada',1182,'{"records":{"people":{"win":1,"draw":1,"loss":2},"tricky":{"win":0,"draw":0,"loss":1}},"ratings":[1200,1216,1215,1198,1182],"ladders":[{"rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"records":{"tricky":{"win":0,"draw":0,"loss":1}},"clears":{}}],"ladders_from":1798235519171699}',NULL,'{"solved":["cd7ec4f9","a5ce4689","2c4e5ad5","6a5422fa"],"last_day":"2026-12-25","run":1,"best_run":1}');
INSERT INTO "players" VALUES('lhbQjTPtwJPf','Björn',1218,'{"records":{"people":{"win":2,"draw":1,"loss":2}},"ratings":[1200,1184,1185,1202,1218],"ladders":[],"ladders_from":null}',NULL,NULL);
CREATE TABLE reviews (
	game TEXT NOT NULL, 
	board_version INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	claimed_at DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('KO8HmvWuGqdV',5,'{"findings":[],"moves":[{"cell":5,"mark":"X","before":"win","after":"win","best":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],"comment":"b2 prepares a fork at c2, b3 or c3. X can force a win."},{"cell":0,"mark":"O","before":"loss","after":"loss","best":[0,1,2,3,4,6,7,8,9,10,11,12,13,14,15],"comment":"a1 cannot change the result. X can still force a win."},{"cell":6,"mark":"X","before":"win","after":"win","best":[1,2,4,6,7,8,9,10,11,13,14,15],"comment":"c2 makes a fork, threatening a2 and d2 at once. X can force a win."},{"cell":4,"mark":"O","before":"loss","after":"loss","best":[1,2,3,4,7,8,9,10,11,12,13,14,15],"comment":"a2 blocks one threat, but X can win at d2."},{"cell":7,"mark":"X","before":"win","after":"win","best":[7,8],"comment":"d2 completes the line and wins."}],"defences":[null,null,null,null,null]}',3.47065210342407226562e-01);
CREATE TABLE seats (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	ended BIGINT, 
	PRIMARY KEY (game, player), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('A3MJJIeN2oiu','plPcuUYWGIib',1.26715183258056640625e-01,1798235518845515);
INSERT INTO "seats" VALUES('A3MJJIeN2oiu','lhbQjTPtwJPf',1.3534641265869140625e-01,1798235518845515);
INSERT INTO "seats" VALUES('ZFXLZUd5TrQq','lhbQjTPtwJPf',1.670017242431640625e-01,1798235518896810);
INSERT INTO "seats" VALUES('ZFXLZUd5TrQq','plPcuUYWGIib',1.62383317947387695312e-01,1798235518896810);
INSERT INTO "seats" VALUES('zQdFc3Smr1HD','plPcuUYWGIib',1.87293767929077148437e-01,NULL);
INSERT INTO "seats" VALUES('zQdFc3Smr1HD','lhbQjTPtwJPf',1.82939052581787109375e-01,NULL);
INSERT INTO "seats" VALUES('g0OJiPWfnDZf','plPcuUYWGIib',2.00359106063842773437e-01,NULL);
INSERT INTO "seats" VALUES('Ta7t8E2oNlqh','plPcuUYWGIib',2.11878299713134765625e-01,1798235518946235);
INSERT INTO "seats" VALUES('Ta7t8E2oNlqh','lhbQjTPtwJPf',2.13766574859619140625e-01,1798235518946235);
INSERT INTO "seats" VALUES('KO8HmvWuGqdV','plPcuUYWGIib',2.32726335525512695312e-01,1798235518962523);
INSERT INTO "seats" VALUES('56D8eDZ2TQIx','plPcuUYWGIib',3.67227077484130859375e-01,NULL);
INSERT INTO "seats" VALUES('V767SijKJJ51','plPcuUYWGIib',3.72525930404663085937e-01,NULL);
INSERT INTO "seats" VALUES('nIDTuSLlRt7S','plPcuUYWGIib',4.09077882766723632812e-01,1798235519140569);
INSERT INTO "seats" VALUES('nIDTuSLlRt7S','lhbQjTPtwJPf',4.10774946212768554687e-01,1798235519140569);
INSERT INTO "seats" VALUES('N1DpOZWNDlCF','plPcuUYWGIib',4.2338466644287109375e-01,1798235519153181);
INSERT INTO "seats" VALUES('N1DpOZWNDlCF','lhbQjTPtwJPf',4.21763181686401367187e-01,1798235519153181);
INSERT INTO "seats" VALUES('MODKJddYt4GW','plPcuUYWGIib',0.43756103515625,NULL);
INSERT INTO "seats" VALUES('MODKJddYt4GW','lhbQjTPtwJPf',4.35791254043579101562e-01,NULL);
INSERT INTO "seats" VALUES('n2W1SU98dl16','plPcuUYWGIib',4.41945314407348632812e-01,1798235519171699);
INSERT INTO "seats" VALUES('0WA2IIe6tryW','plPcuUYWGIib',4.44220304489135742187e-01,NULL);
INSERT INTO "seats" VALUES('d2MxxgVq5apn','lhbQjTPtwJPf',10.6453378200531,NULL);
INSERT INTO "seats" VALUES('d2MxxgVq5apn','plPcuUYWGIib',10.6453378200531,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('1hEWxxqLVF4b',1.00386309623718261718e+01);
CREATE TABLE sockets (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	player TEXT, 
	server TEXT NOT NULL, 
	PRIMARY KEY (id, room)
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','plPcuUYWGIib');
INSERT INTO "tokens" VALUES('e524ef300c43795f68106c09c3eda07f78711969d980d825d3a741d2c6f90ab7','lhbQjTPtwJPf');
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('NoXhh4qAcI3W',14,'{"id":"NoXhh4qAcI3W","creator":"plPcuUYWGIib","name":"Tournament","format":"arena","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":14,"status":"finished","entrants":[{"id":"uC9ZLzMXqlP4","bot":"hard","joined":0},{"id":"05VXfOHhhhBQ","bot":"easy","joined":1},{"id":"ejv5iuYlQUYL","bot":"gentle","joined":2},{"id":"BwgqWHZVzEdI","bot":"medium","joined":3}],"rounds":[],"ended_early":false,"removed":[],"bye_points":0,"arena":{"seconds":10,"ends_at":null,"wave_at":10.464273452758789,"is_anyone_free":true,"round_count":2,"runners":[{"standing":{"seed":0,"points":2.0,"wins":2,"draws":0,"losses":0,"thinking_ms":233,"tie_break":null},"rating":1200,"free_since":8.54191780090332,"last_opponent":3,"lean":0,"was_x":false},{"standing":{"seed":1,"points":0.0,"wins":0,"draws":0,"losses":2,"thinking_ms":48,"tie_break":null},"rating":1200,"free_since":8.532859802246094,"last_opponent":2,"lean":0,"was_x":true},{"standing":{"seed":2,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":31,"tie_break":null},"rating":1200,"free_since":8.532859802246094,"last_opponent":1,"lean":0,"was_x":false},{"standing":{"seed":3,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":24,"tie_break":null},"rating":1200,"free_since":8.54191780090332,"last_opponent":0,"lean":0,"was_x":true}],"stand_ins":[],"bouts":[],"latest":[[0,1,{"first":2,"second":3,"games":["b3Hon2nlLt5p"],"results":[{"x":2,"o":3,"winner":3,"x_ms":10,"o_ms":4,"forfeit":false,"withdrawn":[]}]}],[0,0,{"first":0,"second":1,"games":["zCafekk6jbTt"],"results":[{"x":0,"o":1,"winner":0,"x_ms":177,"o_ms":2,"forfeit":false,"withdrawn":[]}]}],[1,1,{"first":1,"second":2,"games":["g6sYJruFg3lh"],"results":[{"x":1,"o":2,"winner":2,"x_ms":46,"o_ms":21,"forfeit":false,"withdrawn":[]}]}],[1,0,{"first":3,"second":0,"games":["vvyGs9ViHkFq"],"results":[{"x":3,"o":0,"winner":0,"x_ms":20,"o_ms":56,"forfeit":false,"withdrawn":[]}]}]]}}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('A8q50Uj89t5o',8,'{"id":"A8q50Uj89t5o","creator":"plPcuUYWGIib","name":"Tournament","format":"knockout","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":8,"status":"finished","entrants":[{"id":"joaPC53vNXXh","bot":"hard","joined":0},{"id":"ymN7MzsNFCg8","bot":"easy","joined":1},{"id":"kmuax2dv6OpH","bot":"medium","joined":2}],"rounds":[[{"first":0,"second":null},{"first":1,"second":2,"games":["CAAQbzasiGpT","WOHq0qSvJrio"],"results":[{"x":1,"o":2,"winner":2,"x_ms":28,"o_ms":5,"forfeit":false,"withdrawn":[]},{"x":2,"o":1,"winner":null,"x_ms":8,"o_ms":7,"forfeit":false,"withdrawn":[]}]}],[{"first":0,"second":2,"games":["WSb68XHD3UmK","juV8Esl05obL"],"results":[{"x":0,"o":2,"winner":0,"x_ms":19,"o_ms":15,"forfeit":false,"withdrawn":[]},{"x":2,"o":0,"winner":null,"x_ms":16,"o_ms":14,"forfeit":false,"withdrawn":[]}]}]],"ended_early":false,"removed":[],"bye_points":0,"arena":null}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('MffIUha74m8B',3,'{"id":"MffIUha74m8B","creator":"plPcuUYWGIib","name":"Tournament","format":"round_robin","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":"LZJRQ","version":3,"status":"playing","entrants":[{"id":"lhbQjTPtwJPf","joined":1},{"id":"plPcuUYWGIib","joined":0}],"rounds":[[{"first":0,"second":1,"games":["d2MxxgVq5apn"]}]],"ended_early":false,"removed":[],"bye_points":0,"arena":null}',NULL,'LZJRQ',NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	beat DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79823552876814079289e+09,1.79823551872964453694e+09);
CREATE INDEX ix_players_guest_since ON players (guest_since);
CREATE INDEX ix_players_leaders ON players (rating, id, name);
CREATE INDEX ix_tokens_player ON tokens (player);
CREATE INDEX ix_handoffs_player ON handoffs (player);
CREATE INDEX ix_games_unplayed_since ON games (unplayed_since);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_due_at ON games (due_at);
CREATE INDEX ix_tournaments_due_at ON tournaments (due_at);
CREATE UNIQUE INDEX ix_tournaments_code ON tournaments (code);
CREATE INDEX ix_tournaments_unplayed_since ON tournaments (unplayed_since);
CREATE INDEX ix_seats_history ON seats (player, ended, game);
CREATE INDEX ix_open_games_player ON open_games (player);
CREATE INDEX ix_open_games_address ON open_games (address);
CREATE INDEX ix_sockets_room ON sockets (room);
CREATE INDEX ix_notices_latest ON notices (player, created);
CREATE INDEX ix_entrants_active ON entrants (id, active);
COMMIT;
