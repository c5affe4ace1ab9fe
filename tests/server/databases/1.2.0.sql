BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE alerts (
	game TEXT NOT NULL, 
	subscription TEXT NOT NULL, 
	player TEXT NOT NULL, 
	version INTEGER, 
	due_at DOUBLE NOT NULL, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (game, subscription), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE arena_pairings (
	tournament TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (tournament, round, place), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "arena_pairings" VALUES('OStXJF84jPm9',0,0,'{"entrants":["WUt3gtTYWvOr","NzD0Pf1PyJEY"],"games":["IBJTVKhD7Z8c"],"results":["NzD0Pf1PyJEY"],"forfeits":[],"walkovers":["IBJTVKhD7Z8c"],"winner":"NzD0Pf1PyJEY","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('OStXJF84jPm9',0,2,'{"entrants":["lMUvmiFf5F5k","Ct9Bqs5cDHwm"],"games":["M3pkJyJKe3aJ"],"results":[null],"forfeits":["M3pkJyJKe3aJ"],"walkovers":[],"winner":null,"tie_break":null}');
INSERT INTO "arena_pairings" VALUES('OStXJF84jPm9',0,1,'{"entrants":["bqLoQpiK3jNd","puuYI7BduGnH"],"games":["BWMpb18g1atA"],"results":["puuYI7BduGnH"],"forfeits":[],"walkovers":[],"winner":"puuYI7BduGnH","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('OStXJF84jPm9',1,0,'{"entrants":["NzD0Pf1PyJEY","lMUvmiFf5F5k"],"games":["shBH8HZot4mM"],"results":["NzD0Pf1PyJEY"],"forfeits":[],"walkovers":[],"winner":"NzD0Pf1PyJEY","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('OStXJF84jPm9',2,1,'{"entrants":["lMUvmiFf5F5k","bqLoQpiK3jNd"],"games":["jZtZjQXRL7Tt"],"results":["lMUvmiFf5F5k"],"forfeits":[],"walkovers":[],"winner":"lMUvmiFf5F5k","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('OStXJF84jPm9',2,0,'{"entrants":["puuYI7BduGnH","NzD0Pf1PyJEY"],"games":["SBJGNIDV1RVW"],"results":["NzD0Pf1PyJEY"],"forfeits":[],"walkovers":[],"winner":"NzD0Pf1PyJEY","tie_break":null}');
CREATE TABLE entrants (
	tournament TEXT NOT NULL, 
	id TEXT NOT NULL, 
	bot TEXT, 
	joined INTEGER, 
	active INTEGER NOT NULL, 
	PRIMARY KEY (tournament, id), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('OStXJF84jPm9','Ct9Bqs5cDHwm',NULL,4,0);
INSERT INTO "entrants" VALUES('OStXJF84jPm9','NzD0Pf1PyJEY','hard',0,0);
INSERT INTO "entrants" VALUES('OStXJF84jPm9','bqLoQpiK3jNd','easy',1,0);
INSERT INTO "entrants" VALUES('OStXJF84jPm9','puuYI7BduGnH','gentle',2,0);
INSERT INTO "entrants" VALUES('OStXJF84jPm9','lMUvmiFf5F5k','medium',3,0);
INSERT INTO "entrants" VALUES('OStXJF84jPm9','WUt3gtTYWvOr',NULL,5,0);
INSERT INTO "entrants" VALUES('fyCb6qdGxtZ3','Ct9Bqs5cDHwm',NULL,NULL,0);
INSERT INTO "entrants" VALUES('GlopIArhPUzr','Ct9Bqs5cDHwm',NULL,0,1);
INSERT INTO "entrants" VALUES('fyCb6qdGxtZ3','nZcVi3q2Meqk','hard',0,0);
INSERT INTO "entrants" VALUES('fyCb6qdGxtZ3','jrKUWAgUVrDv','easy',1,0);
INSERT INTO "entrants" VALUES('fyCb6qdGxtZ3','4yPxZXHoz00z','medium',2,0);
INSERT INTO "entrants" VALUES('GlopIArhPUzr','WUt3gtTYWvOr',NULL,1,1);
CREATE TABLE erasures (
	id TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE games (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('pq6cxlzGEjbs',8,'{"id":"pq6cxlzGEjbs","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Ct9Bqs5cDHwm","rating_change":16},{"player":"WUt3gtTYWvOr","rating_change":-16}],"turn_at":0.23569066278469109,"creator":"Ct9Bqs5cDHwm","version":8,"board_version":6,"moves":[[0,0,1],[3,2,2],[1,3,3],[4,4,4],[2,5,5]],"outcome":{"winner":"X","line":[0,1,2],"reason":"line"},"ended":1798545372485672,"next_game":"9CarXmw1zRmc","language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('9CarXmw1zRmc',9,'{"id":"9CarXmw1zRmc","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"WUt3gtTYWvOr","rating_change":1},{"player":"Ct9Bqs5cDHwm","series_wins":1,"rating_change":-1}],"turn_at":0.5054947057851678,"creator":"Ct9Bqs5cDHwm","version":9,"board_version":9,"moves":[[0,0,0],[4,1,1],[8,2,2],[1,3,3],[7,4,4],[6,5,5],[2,6,6],[5,7,7],[3,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798545372755457,"previous_game":"pq6cxlzGEjbs","language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('ETbBBkFzCxIr',4,'{"id":"ETbBBkFzCxIr","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Ct9Bqs5cDHwm"},{"player":"WUt3gtTYWvOr"}],"turn_at":0.6320148937847989,"creator":"Ct9Bqs5cDHwm","version":4,"board_version":3,"moves":[[0,0,1],[4,2,2]],"offer":{"kind":"takeback","seat":0,"awaited":["WUt3gtTYWvOr"]},"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('GBnIoF9iSUmd',3,'{"id":"GBnIoF9iSUmd","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Ct9Bqs5cDHwm"},{"player":"Ct9Bqs5cDHwm"}],"turn_at":0.7354833387844337,"creator":"Ct9Bqs5cDHwm","version":3,"board_version":3,"moves":[[4,0,0]],"undone":[[[0,1,1]]],"assisted":true,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('P0KOiz00xpxv',3,'{"id":"P0KOiz00xpxv","rules":{"size":6,"k":4,"players":4,"teams":true,"variant":"classic"},"seats":[{"player":"Ct9Bqs5cDHwm"},{"player":"WUt3gtTYWvOr","thinking_ms":17},{"player":"Ct9Bqs5cDHwm"},{"player":"Ct9Bqs5cDHwm"}],"turn_at":0.7712681727844029,"creator":"Ct9Bqs5cDHwm","clock":{"seconds":600,"increment":0,"remaining_ms":[600000,599983,600000,600000],"running":null,"since":0.7712681727844029},"version":3,"board_version":2,"moves":[[0,0,1]],"outcome":{"winner":"X","line":[],"reason":"resigned"},"ended":1798545373038157,"ended_by":1,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('zMY9CtSxOln6',5,'{"id":"zMY9CtSxOln6","rules":{"size":4,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Ct9Bqs5cDHwm"},{"player":"Ct9Bqs5cDHwm"}],"turn_at":0.8630607967852484,"creator":"Ct9Bqs5cDHwm","version":5,"board_version":5,"moves":[[5,0,0],[0,1,1],[6,2,2],[4,3,3],[7,4,4]],"outcome":{"winner":"X","line":[5,6,7],"reason":"line"},"ended":1798545373113036,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('qXxC3rRvs1wn',5,'{"id":"qXxC3rRvs1wn","rules":{"size":9,"k":5,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Ct9Bqs5cDHwm"},{"player":"Ct9Bqs5cDHwm"}],"turn_at":2.2744071666584205,"creator":"Ct9Bqs5cDHwm","version":5,"board_version":4,"moves":[[40,0,0],[0,1,1],[41,2,2],[1,3,3]],"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798545374534133,"ended_by":0,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('aMCcDve5mIHi',0,'{"id":"aMCcDve5mIHi","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Ct9Bqs5cDHwm"},{"bot":"hard"}],"turn_at":4.925876190689451,"creator":"Ct9Bqs5cDHwm","moves":[[0,0,-1],[4,1,-1]],"given":2,"assisted":true,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('7L8fjQQ5sFrV',0,'{"id":"7L8fjQQ5sFrV","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Ct9Bqs5cDHwm"},{}],"turn_at":4.943208815690014,"creator":"Ct9Bqs5cDHwm","code":"LXNQPZ","language":"en"}',NULL,'LXNQPZ',32503680000.0);
INSERT INTO "games" VALUES('F5B4JRVNbHSZ',1,'{"id":"F5B4JRVNbHSZ","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Ct9Bqs5cDHwm"},{}],"turn_at":4.955742538690174,"creator":"Ct9Bqs5cDHwm","version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798545377232202,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('gPP97tK9Szs5',9,'{"id":"gPP97tK9Szs5","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"player":"Ct9Bqs5cDHwm","rating_change":-17},{"player":"WUt3gtTYWvOr","rating_change":17}],"turn_at":5.166216348270609,"creator":"Ct9Bqs5cDHwm","version":9,"board_version":9,"moves":[[0,0,1],[4,2,2],[5,3,3],[6,4,4],[2,5,5],[8,6,6],[1,7,7],[7,8,8]],"outcome":{"winner":"O","line":[6,7,8],"reason":"line"},"ended":1798545377416171,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('7GoR4Ch7izIc',6,'{"id":"7GoR4Ch7izIc","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"misere"},"seats":[{"player":"Ct9Bqs5cDHwm","rating_change":-16},{"player":"WUt3gtTYWvOr","rating_change":16}],"turn_at":5.2767133222705525,"creator":"Ct9Bqs5cDHwm","version":6,"board_version":6,"moves":[[0,0,1],[4,2,2],[1,3,3],[8,4,4],[2,5,5]],"outcome":{"winner":"O","line":[0,1,2],"reason":"line"},"ended":1798545377526713,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('Dcjyh4jLeppy',6,'{"id":"Dcjyh4jLeppy","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"Ct9Bqs5cDHwm"},{"player":"WUt3gtTYWvOr"}],"turn_at":5.418548897270739,"creator":"Ct9Bqs5cDHwm","version":6,"board_version":6,"moves":[[30,0,1],[10,2,2],[31,3,3],[13,4,4],[32,5,5]],"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('7o9LwwzPb9fX',1,'{"id":"7o9LwwzPb9fX","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"Ct9Bqs5cDHwm"},{"bot":"tricky"}],"turn_at":5.431054180270621,"creator":"Ct9Bqs5cDHwm","version":1,"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798545377695295,"ended_by":0,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('gircuXOO8cnZ',0,'{"id":"gircuXOO8cnZ","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Ct9Bqs5cDHwm"},{"invited":"WUt3gtTYWvOr"}],"turn_at":5.4562361762700675,"creator":"Ct9Bqs5cDHwm","code":"KGGPCC","claim_after":86400.0,"language":"en"}',NULL,'KGGPCC',32503680000.0);
INSERT INTO "games" VALUES('Pa02SsKfh2bI',1,'{"id":"Pa02SsKfh2bI","rules":{"size":5,"k":5,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Ct9Bqs5cDHwm"},{"invited":"WUt3gtTYWvOr"}],"turn_at":5.4779692052707105,"creator":"Ct9Bqs5cDHwm","version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798545377747253,"ended_by":1,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('IBJTVKhD7Z8c',1,'{"id":"IBJTVKhD7Z8c","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"player":"WUt3gtTYWvOr","came":false},{"bot":"hard","entrant":"NzD0Pf1PyJEY"}],"turn_at":5.647938538270864,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":17.647938538270864},"version":1,"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798545377972100,"tournament":"OStXJF84jPm9","organiser":"Ct9Bqs5cDHwm","arena_ends_at":15.647938538270864,"come_by":25.147938538270864,"ended_by":0,"unrated":true}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('BWMpb18g1atA',8,'{"id":"BWMpb18g1atA","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"easy","thinking_ms":86,"entrant":"bqLoQpiK3jNd"},{"bot":"gentle","thinking_ms":102,"entrant":"puuYI7BduGnH"}],"turn_at":5.835384064270329,"clock":{"seconds":60,"increment":2,"remaining_ms":[67914,67898],"running":null,"since":5.821633892270256},"version":8,"board_version":8,"moves":[[5,0,0],[1,1,1],[2,2,2],[0,3,3],[3,4,4],[4,5,5],[7,6,6],[8,7,7]],"outcome":{"winner":"O","line":[0,4,8],"reason":"line"},"ended":1798545378085290,"tournament":"OStXJF84jPm9","organiser":"Ct9Bqs5cDHwm","arena_ends_at":15.647938538270864,"come_by":25.147938538270864}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('M3pkJyJKe3aJ',2,'{"id":"M3pkJyJKe3aJ","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"medium","entrant":"lMUvmiFf5F5k"},{"player":"Ct9Bqs5cDHwm","came":false}],"turn_at":5.725082008270874,"clock":{"seconds":60,"increment":2,"remaining_ms":[62000,60000],"running":null,"since":17.647938538270864},"version":2,"board_version":1,"moves":[[2,0,0]],"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798545378017829,"tournament":"OStXJF84jPm9","organiser":"Ct9Bqs5cDHwm","arena_ends_at":15.647938538270864,"come_by":25.147938538270864,"ended_by":1}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('shBH8HZot4mM',9,'{"id":"shBH8HZot4mM","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"hard","thinking_ms":1205,"entrant":"NzD0Pf1PyJEY"},{"bot":"medium","thinking_ms":38,"entrant":"lMUvmiFf5F5k"}],"turn_at":8.892326466768282,"clock":{"seconds":60,"increment":2,"remaining_ms":[68795,67962],"running":null,"since":8.801701324769056},"version":9,"board_version":9,"moves":[[7,0,0],[3,1,1],[6,2,2],[8,3,3],[4,4,4],[2,5,5],[5,6,6],[0,7,7],[3,8,8]],"outcome":{"winner":"X","line":[3,4,5],"reason":"line"},"ended":1798545381142461,"tournament":"OStXJF84jPm9","organiser":"Ct9Bqs5cDHwm","arena_ends_at":15.647938538270864,"come_by":27.14875538583783}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('SBJGNIDV1RVW',6,'{"id":"SBJGNIDV1RVW","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"gentle","thinking_ms":72,"entrant":"puuYI7BduGnH"},{"bot":"hard","thinking_ms":112,"entrant":"NzD0Pf1PyJEY"}],"turn_at":15.522639591406005,"clock":{"seconds":60,"increment":2,"remaining_ms":[65928,65888],"running":null,"since":15.485412538406308},"version":6,"board_version":6,"moves":[[4,0,0],[8,1,1],[0,2,2],[2,3,3],[6,4,4],[5,5,5]],"outcome":{"winner":"O","line":[2,5,8],"reason":"line"},"ended":1798545387772565,"tournament":"OStXJF84jPm9","organiser":"Ct9Bqs5cDHwm","arena_ends_at":15.647938538270864,"come_by":34.83869343340575}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('jZtZjQXRL7Tt',7,'{"id":"jZtZjQXRL7Tt","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"medium","thinking_ms":88,"entrant":"lMUvmiFf5F5k"},{"bot":"easy","thinking_ms":59,"entrant":"bqLoQpiK3jNd"}],"turn_at":15.486065893405794,"clock":{"seconds":60,"increment":2,"remaining_ms":[67912,65941],"running":null,"since":15.465057077406527},"version":7,"board_version":7,"moves":[[2,0,0],[1,1,1],[3,2,2],[7,3,3],[4,4,4],[8,5,5],[5,6,6]],"outcome":{"winner":"X","line":[3,4,5],"reason":"line"},"ended":1798545387735911,"tournament":"OStXJF84jPm9","organiser":"Ct9Bqs5cDHwm","arena_ends_at":15.647938538270864,"come_by":34.83869343340575}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('qTZnZVkSkeDZ',7,'{"id":"qTZnZVkSkeDZ","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"easy","thinking_ms":57,"entrant":"jrKUWAgUVrDv"},{"bot":"medium","thinking_ms":45,"entrant":"4yPxZXHoz00z"}],"turn_at":15.927599343405745,"clock":{"seconds":60,"increment":2,"remaining_ms":[65943,65955],"running":null,"since":15.915576431406407},"version":7,"board_version":6,"moves":[[0,0,0],[5,1,1],[1,2,2],[2,3,3],[4,4,4],[8,5,5]],"outcome":{"winner":"O","line":[2,5,8],"reason":"line"},"ended":1798545388177508,"tournament":"fyCb6qdGxtZ3","organiser":"Ct9Bqs5cDHwm","next_in_pairing":"jQTNpntb9FGi"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('jQTNpntb9FGi',5,'{"id":"jQTNpntb9FGi","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":29,"entrant":"4yPxZXHoz00z"},{"bot":"easy","thinking_ms":34,"entrant":"jrKUWAgUVrDv"}],"turn_at":15.9971071324062,"clock":{"seconds":60,"increment":2,"remaining_ms":[65971,63966],"running":null,"since":15.989531503406397},"version":5,"board_version":5,"moves":[[6,0,0],[3,1,1],[7,2,2],[2,3,3],[8,4,4]],"outcome":{"winner":"X","line":[6,7,8],"reason":"line"},"ended":1798545388247005,"tournament":"fyCb6qdGxtZ3","organiser":"Ct9Bqs5cDHwm"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('2VEyOqiEU5Do',8,'{"id":"2VEyOqiEU5Do","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"hard","thinking_ms":81,"entrant":"nZcVi3q2Meqk"},{"bot":"medium","thinking_ms":59,"entrant":"4yPxZXHoz00z"}],"turn_at":16.144147681228787,"clock":{"seconds":60,"increment":2,"remaining_ms":[67919,65941],"running":null,"since":16.14133912422949},"version":8,"board_version":7,"moves":[[6,0,0],[5,1,1],[0,2,2],[3,3,3],[4,4,4],[2,5,5],[8,6,6]],"outcome":{"winner":"X","line":[0,4,8],"reason":"line"},"ended":1798545388408051,"tournament":"fyCb6qdGxtZ3","organiser":"Ct9Bqs5cDHwm","next_in_pairing":"yquTVzAxMz1v"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('yquTVzAxMz1v',9,'{"id":"yquTVzAxMz1v","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":93,"entrant":"4yPxZXHoz00z"},{"bot":"hard","thinking_ms":58,"entrant":"nZcVi3q2Meqk"}],"turn_at":16.31095129022924,"clock":{"seconds":60,"increment":2,"remaining_ms":[69907,67942],"running":null,"since":16.307087895229415},"version":9,"board_version":9,"moves":[[2,0,0],[4,1,1],[3,2,2],[1,3,3],[7,4,4],[8,5,5],[0,6,6],[6,7,7],[5,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798545388560804,"tournament":"fyCb6qdGxtZ3","organiser":"Ct9Bqs5cDHwm"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('1wAAAhSjI9P7',0,'{"id":"1wAAAhSjI9P7","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"WUt3gtTYWvOr","came":false},{"player":"Ct9Bqs5cDHwm","came":false}],"turn_at":16.472901950229243,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":0,"since":28.472901950229243},"tournament":"GlopIArhPUzr","organiser":"Ct9Bqs5cDHwm"}',8.8472901950229243086e+01,NULL,NULL);
CREATE TABLE handoffs (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "handoffs" VALUES('f4fa5dca05c6fcc66937e882513ca9268559e99c70be9ef7f5687b3de764a790','Ct9Bqs5cDHwm',9e999);
CREATE TABLE inbox (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created DOUBLE NOT NULL, sender TEXT, 
	PRIMARY KEY (game, player, kind), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "inbox" VALUES('9CarXmw1zRmc','Ct9Bqs5cDHwm','result',1.79854537276847195625e+09,NULL);
INSERT INTO "inbox" VALUES('P0KOiz00xpxv','Ct9Bqs5cDHwm','result',1.79854537303873109814e+09,NULL);
INSERT INTO "inbox" VALUES('gPP97tK9Szs5','Ct9Bqs5cDHwm','result',1.79854537741665124889e+09,NULL);
INSERT INTO "inbox" VALUES('7GoR4Ch7izIc','WUt3gtTYWvOr','result',1.79854537752718472484e+09,NULL);
INSERT INTO "inbox" VALUES('gircuXOO8cnZ','WUt3gtTYWvOr','challenge',1.79854537771678781509e+09,'Ct9Bqs5cDHwm');
INSERT INTO "inbox" VALUES('Pa02SsKfh2bI','Ct9Bqs5cDHwm','notice',1.79854537774763679506e+09,NULL);
INSERT INTO "inbox" VALUES('IBJTVKhD7Z8c','WUt3gtTYWvOr','result',1.79854537797306513781e+09,NULL);
INSERT INTO "inbox" VALUES('M3pkJyJKe3aJ','Ct9Bqs5cDHwm','notice',1.79854537801914262772e+09,NULL);
CREATE TABLE keys (
	name TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "keys" VALUES('passcode','5ba31d9f5946f7927c7135a08238b1d323ff42b0c7a0d480c0d36589195bb245');
INSERT INTO "keys" VALUES('push','Bsjg9IVSN0HzD4jvQIXOnj3VT5b0Mwmocl-VxFG7PGA');
CREATE TABLE open_games (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	address TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "open_games" VALUES('ETbBBkFzCxIr','Ct9Bqs5cDHwm','127.0.0.1',1.79854537279168105127e+09);
INSERT INTO "open_games" VALUES('GBnIoF9iSUmd','Ct9Bqs5cDHwm','127.0.0.1',1.79854537291826772687e+09);
INSERT INTO "open_games" VALUES('aMCcDve5mIHi','Ct9Bqs5cDHwm','127.0.0.1',1.79854537717601203916e+09);
INSERT INTO "open_games" VALUES('7L8fjQQ5sFrV','Ct9Bqs5cDHwm','127.0.0.1',1.79854537719318985939e+09);
INSERT INTO "open_games" VALUES('Dcjyh4jLeppy','Ct9Bqs5cDHwm','127.0.0.1',1.79854537754984354974e+09);
INSERT INTO "open_games" VALUES('gircuXOO8cnZ','Ct9Bqs5cDHwm','127.0.0.1',1.79854537771686339374e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	rating INTEGER, 
	career TEXT NOT NULL, 
	guest_since DOUBLE, puzzles TEXT, hidden_name TEXT, name_locked INTEGER DEFAULT '0' NOT NULL, listed INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('Ct9Bqs5cDHwm','Ada',1182,'{"records":{"people":{"win":1,"draw":1,"loss":2},"tricky":{"win":0,"draw":0,"loss":1}},"ratings":[1200,1216,1215,1198,1182],"ladders":[{"rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"records":{"tricky":{"win":0,"draw":0,"loss":1}},"clears":{}}]}',NULL,'{"solved":["cd7ec4f9","a5ce4689","2c4e5ad5","6a5422fa"],"last_day":"2026-12-29","run":1,"best_run":1,"timezone":"UTC"}',NULL,0,1);
INSERT INTO "players" VALUES('WUt3gtTYWvOr','Björn',1218,'{"records":{"people":{"win":2,"draw":1,"loss":2}},"ratings":[1200,1184,1185,1202,1218],"ladders":[]}',NULL,NULL,NULL,0,0);
CREATE TABLE reviews (
	game TEXT NOT NULL, 
	board_version INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	claimed_at DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('zMY9CtSxOln6',5,'{"findings":[{"value":"win","proved":{"win":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],"draw":[],"loss":[]},"fastest":[5,6,9,10],"suggested":10,"chance":1.0},{"value":"loss","proved":{"loss":[0,1,2,3,4,6,7,8,9,10,11,12,13,14,15]},"fastest":[],"suggested":6,"chance":0.0},{"value":"win","proved":{"win":[1,2,4,6,7,8,9,10,11,13,14,15],"draw":[],"loss":[3,12]},"fastest":[6,9],"suggested":9,"chance":1.0},{"value":"loss","proved":{"loss":[1,2,3,4,7,8,9,10,11,12,13,14,15]},"fastest":[],"suggested":4,"chance":0.0},{"value":"win","proved":{"win":[7,8],"draw":[],"loss":[1,2,3,9,10,11,12,13,14,15]},"fastest":[7],"suggested":7,"chance":1.0},{"value":"loss","proved":{},"fastest":[],"suggested":null,"chance":0.0}],"turned":1}',2.09185788565810071304e+00);
INSERT INTO "reviews" VALUES('qXxC3rRvs1wn',4,'{"findings":[{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":40,"chance":0.494},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":48,"chance":0.447},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":50,"chance":0.707},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":39,"chance":0.272},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":39,"chance":0.829}],"turned":null}',4.89411243968970666173e+00);
CREATE TABLE seats (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	ended BIGINT, 
	PRIMARY KEY (game, player), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('pq6cxlzGEjbs','Ct9Bqs5cDHwm',0.289315612784776,1798545372485672);
INSERT INTO "seats" VALUES('pq6cxlzGEjbs','WUt3gtTYWvOr',3.09010871785176277626e-01,1798545372485672);
INSERT INTO "seats" VALUES('9CarXmw1zRmc','WUt3gtTYWvOr',5.05494705785167752765e-01,1798545372755457);
INSERT INTO "seats" VALUES('9CarXmw1zRmc','Ct9Bqs5cDHwm',4.8042760278440255206e-01,1798545372755457);
INSERT INTO "seats" VALUES('ETbBBkFzCxIr','Ct9Bqs5cDHwm',6.44273175785201601684e-01,NULL);
INSERT INTO "seats" VALUES('ETbBBkFzCxIr','WUt3gtTYWvOr',6.32014893784798914566e-01,NULL);
INSERT INTO "seats" VALUES('GBnIoF9iSUmd','Ct9Bqs5cDHwm',7.35483338784433726686e-01,NULL);
INSERT INTO "seats" VALUES('P0KOiz00xpxv','Ct9Bqs5cDHwm',7.71268172784402850084e-01,1798545373038157);
INSERT INTO "seats" VALUES('P0KOiz00xpxv','WUt3gtTYWvOr',7.88274074784567346796e-01,1798545373038157);
INSERT INTO "seats" VALUES('zMY9CtSxOln6','Ct9Bqs5cDHwm',8.63060796785248385276e-01,1798545373113036);
INSERT INTO "seats" VALUES('qXxC3rRvs1wn','Ct9Bqs5cDHwm',2.28425748665813443949e+00,1798545374534133);
INSERT INTO "seats" VALUES('aMCcDve5mIHi','Ct9Bqs5cDHwm',4.92587619068945059552e+00,NULL);
INSERT INTO "seats" VALUES('7L8fjQQ5sFrV','Ct9Bqs5cDHwm',4.94320881569001358002e+00,NULL);
INSERT INTO "seats" VALUES('gPP97tK9Szs5','Ct9Bqs5cDHwm',5.15135200327040365664e+00,1798545377416171);
INSERT INTO "seats" VALUES('gPP97tK9Szs5','WUt3gtTYWvOr',5.16621634827060915995e+00,1798545377416171);
INSERT INTO "seats" VALUES('7GoR4Ch7izIc','Ct9Bqs5cDHwm',5.27671332227055245311e+00,1798545377526713);
INSERT INTO "seats" VALUES('7GoR4Ch7izIc','WUt3gtTYWvOr',5.26385715327069192426e+00,1798545377526713);
INSERT INTO "seats" VALUES('Dcjyh4jLeppy','Ct9Bqs5cDHwm',5.4185488972707389621e+00,NULL);
INSERT INTO "seats" VALUES('Dcjyh4jLeppy','WUt3gtTYWvOr',5.40139477427055680891e+00,NULL);
INSERT INTO "seats" VALUES('7o9LwwzPb9fX','Ct9Bqs5cDHwm',5.44543398027053626719e+00,1798545377695295);
INSERT INTO "seats" VALUES('gircuXOO8cnZ','Ct9Bqs5cDHwm',5.45623617627006751717e+00,NULL);
INSERT INTO "seats" VALUES('IBJTVKhD7Z8c','WUt3gtTYWvOr',5.64793853827086422825e+00,1798545377972100);
INSERT INTO "seats" VALUES('1wAAAhSjI9P7','WUt3gtTYWvOr',1.64729019502292430843e+01,NULL);
INSERT INTO "seats" VALUES('1wAAAhSjI9P7','Ct9Bqs5cDHwm',1.64729019502292430843e+01,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('FlqXBGelIsNU',1.7073377901426283643e+01);
CREATE TABLE sockets (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	player TEXT, 
	server TEXT NOT NULL, 
	PRIMARY KEY (id, room)
);
CREATE TABLE subscriptions (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	token TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	secrets TEXT NOT NULL, 
	language TEXT NOT NULL, 
	contact TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(token) REFERENCES tokens (hash) ON DELETE CASCADE
);
INSERT INTO "subscriptions" VALUES('7utFufO7HVB0','Ct9Bqs5cDHwm','151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','http://127.0.0.1:44977/to/c644774414ab96f15161c0ba07fc31c1','{"p256dh":"BAgrRZxUfYokp6vFE-KgryQKVuPhorx2XjnzdxoWYMpErvusxkvPcVhUpz9P1P6rOsnf4KDYeKEl0GvvbfW7Flw","auth":"dGhlIGZpcnN0IHBsYXllcg"}','en','https://127.0.0.1:36535',1.7985453891188006401e+09);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','Ct9Bqs5cDHwm');
INSERT INTO "tokens" VALUES('e524ef300c43795f68106c09c3eda07f78711969d980d825d3a741d2c6f90ab7','WUt3gtTYWvOr');
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('OStXJF84jPm9',19,'{"id":"OStXJF84jPm9","creator":"Ct9Bqs5cDHwm","name":"Tournament","format":"arena","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":19,"status":"finished","entrants":[{"id":"WUt3gtTYWvOr","joined":5,"status":"removed"},{"id":"NzD0Pf1PyJEY","bot":"hard","joined":0},{"id":"bqLoQpiK3jNd","bot":"easy","joined":1},{"id":"puuYI7BduGnH","bot":"gentle","joined":2},{"id":"lMUvmiFf5F5k","bot":"medium","joined":3},{"id":"Ct9Bqs5cDHwm","joined":4,"status":"paused"}],"rounds":[],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[0,5],"withdrawn":[],"removed":[0]},"arena":{"seconds":10,"ends_at":null,"wave_at":17.33869343340575,"is_anyone_free":true,"round_count":3,"runners":[{"standing":{"seed":0,"points":0.0,"wins":0,"draws":0,"losses":1,"thinking_ms":0,"tie_break":null},"rating":1218,"free_since":5.709313617270709,"last_opponent":1,"lean":1,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":1,"points":3.0,"wins":3,"draws":0,"losses":0,"thinking_ms":1317,"tie_break":null},"rating":1200,"free_since":15.546150427406246,"last_opponent":3,"lean":-1,"was_x":false,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":2,"points":0.0,"wins":0,"draws":0,"losses":2,"thinking_ms":145,"tie_break":null},"rating":1200,"free_since":15.490404723405845,"last_opponent":4,"lean":0,"was_x":false,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":3,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":174,"tie_break":null},"rating":1200,"free_since":15.546150427406246,"last_opponent":1,"lean":0,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":4,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":126,"tie_break":null},"rating":1200,"free_since":15.490404723405845,"last_opponent":2,"lean":0,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":5,"points":0.0,"wins":0,"draws":0,"losses":0,"thinking_ms":0,"tie_break":null},"rating":1182,"free_since":5.647938538270864,"last_opponent":null,"lean":0,"was_x":false,"barred_until":35.76711684127076,"must_be_x":false}],"stand_ins":[],"bouts":[],"latest":[[0,0,{"first":0,"second":1,"results":[{"x":0,"o":1,"winner":1,"x_ms":0,"o_ms":0,"forfeit":false,"withdrawn":[0],"unmoved":[0,1]}],"games":["IBJTVKhD7Z8c"],"stand_in":null},null],[0,1,{"first":2,"second":3,"results":[{"x":2,"o":3,"winner":3,"x_ms":86,"o_ms":102,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["BWMpb18g1atA"],"stand_in":null},null],[1,0,{"first":1,"second":4,"results":[{"x":1,"o":4,"winner":1,"x_ms":1205,"o_ms":38,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["shBH8HZot4mM"],"stand_in":null},null],[2,1,{"first":4,"second":2,"results":[{"x":4,"o":2,"winner":4,"x_ms":88,"o_ms":59,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["jZtZjQXRL7Tt"],"stand_in":null},null],[2,0,{"first":3,"second":1,"results":[{"x":3,"o":1,"winner":1,"x_ms":72,"o_ms":112,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["SBJGNIDV1RVW"],"stand_in":null},null]],"timed_games":0,"timed_seconds":0.0}}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('fyCb6qdGxtZ3',8,'{"id":"fyCb6qdGxtZ3","creator":"Ct9Bqs5cDHwm","name":"Tournament","format":"knockout","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":8,"status":"finished","entrants":[{"id":"nZcVi3q2Meqk","bot":"hard","joined":0},{"id":"jrKUWAgUVrDv","bot":"easy","joined":1},{"id":"4yPxZXHoz00z","bot":"medium","joined":2}],"rounds":[[{"first":0,"second":null,"results":[],"games":[],"stand_in":null},{"first":1,"second":2,"results":[{"x":1,"o":2,"winner":2,"x_ms":57,"o_ms":45,"forfeit":false,"withdrawn":[],"unmoved":[]},{"x":2,"o":1,"winner":2,"x_ms":29,"o_ms":34,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["qTZnZVkSkeDZ","jQTNpntb9FGi"],"stand_in":null}],[{"first":0,"second":2,"results":[{"x":0,"o":2,"winner":0,"x_ms":81,"o_ms":59,"forfeit":false,"withdrawn":[],"unmoved":[]},{"x":2,"o":0,"winner":null,"x_ms":93,"o_ms":58,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["2VEyOqiEU5Do","yquTVzAxMz1v"],"stand_in":null}]],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[],"withdrawn":[],"removed":[]},"arena":null}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('GlopIArhPUzr',3,'{"id":"GlopIArhPUzr","creator":"Ct9Bqs5cDHwm","name":"Tournament","format":"round_robin","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":"SXLML","version":3,"status":"playing","entrants":[{"id":"WUt3gtTYWvOr","joined":1},{"id":"Ct9Bqs5cDHwm","joined":0}],"rounds":[[{"first":0,"second":1,"results":[],"games":["1wAAAhSjI9P7"],"stand_in":null}]],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[0,1],"withdrawn":[],"removed":[]},"arena":null}',NULL,'SXLML',NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	beat DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79854538932295179368e+09,1.79854537224966692923e+09);
CREATE INDEX ix_players_guest_since ON players (guest_since);
CREATE INDEX ix_tokens_player ON tokens (player);
CREATE INDEX ix_handoffs_player ON handoffs (player);
CREATE INDEX ix_games_due_at ON games (due_at);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_unplayed_since ON games (unplayed_since);
CREATE INDEX ix_tournaments_due_at ON tournaments (due_at);
CREATE INDEX ix_tournaments_unplayed_since ON tournaments (unplayed_since);
CREATE UNIQUE INDEX ix_tournaments_code ON tournaments (code);
CREATE INDEX ix_seats_history ON seats (player, ended, game);
CREATE INDEX ix_open_games_player ON open_games (player);
CREATE INDEX ix_open_games_address ON open_games (address);
CREATE INDEX ix_sockets_room ON sockets (room);
CREATE INDEX ix_entrants_active ON entrants (id, active);
CREATE INDEX ix_players_leaders ON players (rating, id, name, listed) WHERE listed = 1;
CREATE INDEX ix_inbox_latest ON inbox (player, created);
CREATE INDEX ix_subscriptions_token ON subscriptions (token);
CREATE UNIQUE INDEX ix_subscriptions_endpoint ON subscriptions (endpoint);
CREATE INDEX ix_subscriptions_player ON subscriptions (player);
CREATE INDEX ix_alerts_player ON alerts (player);
CREATE INDEX ix_alerts_due_at ON alerts (due_at);
COMMIT;
