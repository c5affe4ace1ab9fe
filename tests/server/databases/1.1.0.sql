BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE arena_pairings (
	tournament TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (tournament, round, place), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "arena_pairings" VALUES('lXjQXpGJptPI',0,1,'{"entrants":["IucXFy8FgNAo","LgtOCNr8EnLp"],"games":["Fp05xmRJBHLB"],"results":["LgtOCNr8EnLp"],"forfeits":[],"winner":"LgtOCNr8EnLp","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('lXjQXpGJptPI',0,0,'{"entrants":["P8Aa63zS2X0W","5QsAt4neKjQt"],"games":["SSOy1oAbotGk"],"results":["P8Aa63zS2X0W"],"forfeits":[],"winner":"P8Aa63zS2X0W","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('lXjQXpGJptPI',1,0,'{"entrants":["LgtOCNr8EnLp","P8Aa63zS2X0W"],"games":["7FpJjtyWfG42"],"results":["P8Aa63zS2X0W"],"forfeits":[],"winner":"P8Aa63zS2X0W","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('lXjQXpGJptPI',1,1,'{"entrants":["5QsAt4neKjQt","IucXFy8FgNAo"],"games":["NbsmfGLlRnR6"],"results":["IucXFy8FgNAo"],"forfeits":[],"winner":"IucXFy8FgNAo","tie_break":null}');
CREATE TABLE entrants (
	tournament TEXT NOT NULL, 
	id TEXT NOT NULL, 
	bot TEXT, 
	joined INTEGER, 
	active INTEGER NOT NULL, 
	PRIMARY KEY (tournament, id), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('lXjQXpGJptPI','ZBvAKd2pBTeR',NULL,NULL,0);
INSERT INTO "entrants" VALUES('lXjQXpGJptPI','P8Aa63zS2X0W','hard',0,0);
INSERT INTO "entrants" VALUES('lXjQXpGJptPI','5QsAt4neKjQt','easy',1,0);
INSERT INTO "entrants" VALUES('lXjQXpGJptPI','IucXFy8FgNAo','gentle',2,0);
INSERT INTO "entrants" VALUES('lXjQXpGJptPI','LgtOCNr8EnLp','medium',3,0);
INSERT INTO "entrants" VALUES('QL6U45dOywUC','ZBvAKd2pBTeR',NULL,NULL,0);
INSERT INTO "entrants" VALUES('E4h08fNaxxi1','ZBvAKd2pBTeR',NULL,0,1);
INSERT INTO "entrants" VALUES('QL6U45dOywUC','6fR9jpureGzy','hard',0,0);
INSERT INTO "entrants" VALUES('QL6U45dOywUC','c9gSwKTexXTT','easy',1,0);
INSERT INTO "entrants" VALUES('QL6U45dOywUC','q61a5tfPuYY8','medium',2,0);
INSERT INTO "entrants" VALUES('E4h08fNaxxi1','Gak8FfZH8U5U',NULL,1,1);
CREATE TABLE games (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('RIYjfLooJflU',8,'{"id":"RIYjfLooJflU","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"ZBvAKd2pBTeR","rating_change":16},{"player":"Gak8FfZH8U5U","rating_change":-16}],"turn_at":0.0581507682800293,"creator":"ZBvAKd2pBTeR","version":8,"board_version":6,"moves":[[0,0,1],[3,2,2],[1,3,3],[4,4,4],[2,5,5]],"outcome":{"winner":"X","line":[0,1,2],"reason":"line"},"ended":1798277788609072,"next_game":"C9uBLw1nJbne"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('C9uBLw1nJbne',9,'{"id":"C9uBLw1nJbne","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Gak8FfZH8U5U","rating_change":1},{"player":"ZBvAKd2pBTeR","series_wins":1,"rating_change":-1}],"turn_at":0.10117173194885254,"creator":"ZBvAKd2pBTeR","version":9,"board_version":9,"moves":[[0,0,0],[4,1,1],[8,2,2],[1,3,3],[7,4,4],[6,5,5],[2,6,6],[5,7,7],[3,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798277788651930,"previous_game":"RIYjfLooJflU"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('tnYK7os8PeHL',4,'{"id":"tnYK7os8PeHL","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"ZBvAKd2pBTeR"},{"player":"Gak8FfZH8U5U"}],"turn_at":0.11600351333618164,"creator":"ZBvAKd2pBTeR","version":4,"board_version":3,"moves":[[0,0,1],[4,2,2]],"offer":{"kind":"takeback","seat":0,"awaited":["Gak8FfZH8U5U"]}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('gs4RSkiESLxU',3,'{"id":"gs4RSkiESLxU","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"ZBvAKd2pBTeR"},{"player":"ZBvAKd2pBTeR"}],"turn_at":0.1293792724609375,"creator":"ZBvAKd2pBTeR","version":3,"board_version":3,"moves":[[4,0,0]],"undone":[[[0,1,1]]],"assisted":true}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('aLYfwETvkEZ3',3,'{"id":"aLYfwETvkEZ3","rules":{"size":6,"k":4,"players":4,"teams":true,"variant":"classic"},"seats":[{"player":"ZBvAKd2pBTeR"},{"player":"Gak8FfZH8U5U","thinking_ms":2},{"player":"ZBvAKd2pBTeR"},{"player":"ZBvAKd2pBTeR"}],"turn_at":0.13631749153137207,"creator":"ZBvAKd2pBTeR","clock":{"seconds":600,"increment":0,"remaining_ms":[600000,599998,600000,600000],"running":null,"since":0.13631749153137207},"version":3,"board_version":2,"moves":[[0,0,1]],"outcome":{"winner":"X","line":[],"reason":"resigned"},"ended":1798277788689410,"ended_by":1}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('KqZrU9YyKQC2',5,'{"id":"KqZrU9YyKQC2","rules":{"size":4,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"ZBvAKd2pBTeR"},{"player":"ZBvAKd2pBTeR"}],"turn_at":0.16104888916015625,"creator":"ZBvAKd2pBTeR","version":5,"board_version":5,"moves":[[5,0,0],[0,1,1],[6,2,2],[4,3,3],[7,4,4]],"outcome":{"winner":"X","line":[5,6,7],"reason":"line"},"ended":1798277788711885}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('Do1IlTzQCju5',0,'{"id":"Do1IlTzQCju5","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"ZBvAKd2pBTeR"},{"bot":"hard"}],"turn_at":0.3681201934814453,"creator":"ZBvAKd2pBTeR","moves":[[0,0,-1],[4,1,-1]],"given":2,"assisted":true}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('xFDgBcEgina7',0,'{"id":"xFDgBcEgina7","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"ZBvAKd2pBTeR"},{}],"turn_at":0.37140798568725586,"creator":"ZBvAKd2pBTeR","code":"WVLCMC"}',NULL,'WVLCMC',32503680000.0);
INSERT INTO "games" VALUES('jjDN3pXvxZuc',1,'{"id":"jjDN3pXvxZuc","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"ZBvAKd2pBTeR"},{}],"turn_at":0.37577366828918457,"creator":"ZBvAKd2pBTeR","version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798277788929136}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('ota23wzLl2gV',9,'{"id":"ota23wzLl2gV","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"player":"ZBvAKd2pBTeR","rating_change":-17},{"player":"Gak8FfZH8U5U","rating_change":17}],"turn_at":0.4032881259918213,"creator":"ZBvAKd2pBTeR","version":9,"board_version":9,"moves":[[0,0,1],[4,2,2],[5,3,3],[6,4,4],[2,5,5],[8,6,6],[1,7,7],[7,8,8]],"outcome":{"winner":"O","line":[6,7,8],"reason":"line"},"ended":1798277788953984}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('ptU0HachyWLp',6,'{"id":"ptU0HachyWLp","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"misere"},"seats":[{"player":"ZBvAKd2pBTeR","rating_change":-16},{"player":"Gak8FfZH8U5U","rating_change":16}],"turn_at":0.4198293685913086,"creator":"ZBvAKd2pBTeR","version":6,"board_version":6,"moves":[[0,0,1],[4,2,2],[1,3,3],[8,4,4],[2,5,5]],"outcome":{"winner":"O","line":[0,1,2],"reason":"line"},"ended":1798277788970542}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('GazJztz3wNtb',6,'{"id":"GazJztz3wNtb","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"ZBvAKd2pBTeR"},{"player":"Gak8FfZH8U5U"}],"turn_at":0.4403514862060547,"creator":"ZBvAKd2pBTeR","version":6,"board_version":6,"moves":[[30,0,1],[10,2,2],[31,3,3],[13,4,4],[32,5,5]]}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('tqEeehAtxFsC',1,'{"id":"tqEeehAtxFsC","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"ZBvAKd2pBTeR"},{"bot":"tricky"}],"turn_at":0.4427313804626465,"creator":"ZBvAKd2pBTeR","version":1,"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798277788996677,"ended_by":0}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('aWNEfRm6pF4x',0,'{"id":"aWNEfRm6pF4x","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"ZBvAKd2pBTeR"},{"invited":"Gak8FfZH8U5U"}],"turn_at":0.4493269920349121,"creator":"ZBvAKd2pBTeR","code":"FCRKGQ","claim_after":86400.0}',NULL,'FCRKGQ',32503680000.0);
INSERT INTO "games" VALUES('SSOy1oAbotGk',5,'{"id":"SSOy1oAbotGk","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"hard","thinking_ms":130,"entrant":"P8Aa63zS2X0W"},{"bot":"easy","thinking_ms":3,"entrant":"5QsAt4neKjQt"}],"turn_at":0.6043195724487305,"clock":{"seconds":60,"increment":2,"remaining_ms":[65870,63997],"running":null,"since":0.6023249626159668},"version":5,"board_version":5,"moves":[[3,0,0],[8,1,1],[4,2,2],[6,3,3],[5,4,4]],"outcome":{"winner":"X","line":[3,4,5],"reason":"line"},"ended":1798277789154982,"tournament":"lXjQXpGJptPI","organiser":"ZBvAKd2pBTeR"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('Fp05xmRJBHLB',18,'{"id":"Fp05xmRJBHLB","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"gentle","thinking_ms":15,"entrant":"IucXFy8FgNAo"},{"bot":"medium","thinking_ms":13,"entrant":"LgtOCNr8EnLp"}],"turn_at":0.5018138885498047,"clock":{"seconds":60,"increment":2,"remaining_ms":[77985,77987],"running":null,"since":0.49843788146972656},"version":18,"board_version":18,"moves":[[8,0,0],[3,1,1],[1,2,2],[7,3,3],[2,4,4],[0,5,5],[5,6,6],[8,7,7],[4,8,8],[3,9,9],[7,10,10],[1,11,11],[2,12,12],[5,13,13],[6,14,14],[4,15,15],[8,16,16],[3,17,17]],"outcome":{"winner":"O","line":[3,4,5],"reason":"line"},"ended":1798277789052520,"tournament":"lXjQXpGJptPI","organiser":"ZBvAKd2pBTeR"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('7FpJjtyWfG42',10,'{"id":"7FpJjtyWfG42","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"medium","thinking_ms":10,"entrant":"LgtOCNr8EnLp"},{"bot":"hard","thinking_ms":15,"entrant":"P8Aa63zS2X0W"}],"turn_at":8.499383687973022,"clock":{"seconds":60,"increment":2,"remaining_ms":[69990,69985],"running":null,"since":8.496645212173462},"version":10,"board_version":10,"moves":[[4,0,0],[6,1,1],[0,2,2],[8,3,3],[7,4,4],[2,5,5],[5,6,6],[1,7,7],[6,8,8],[0,9,9]],"outcome":{"winner":"O","line":[0,1,2],"reason":"line"},"ended":1798277797050059,"tournament":"lXjQXpGJptPI","organiser":"ZBvAKd2pBTeR"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('NbsmfGLlRnR6',20,'{"id":"NbsmfGLlRnR6","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"easy","thinking_ms":17,"entrant":"5QsAt4neKjQt"},{"bot":"gentle","thinking_ms":21,"entrant":"IucXFy8FgNAo"}],"turn_at":8.514365911483765,"clock":{"seconds":60,"increment":2,"remaining_ms":[79983,79979],"running":null,"since":8.51305627822876},"version":20,"board_version":20,"moves":[[6,0,0],[4,1,1],[1,2,2],[2,3,3],[8,4,4],[5,5,5],[3,6,6],[0,7,7],[6,8,8],[7,9,9],[4,10,10],[2,11,11],[1,12,12],[3,13,13],[5,14,14],[0,15,15],[6,16,16],[8,17,17],[7,18,18],[4,19,19]],"outcome":{"winner":"O","line":[0,4,8],"reason":"line"},"ended":1798277797065064,"tournament":"lXjQXpGJptPI","organiser":"ZBvAKd2pBTeR"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('X9aqViADMuYQ',9,'{"id":"X9aqViADMuYQ","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"easy","thinking_ms":6,"entrant":"c9gSwKTexXTT"},{"bot":"medium","thinking_ms":4,"entrant":"q61a5tfPuYY8"}],"turn_at":10.516214370727539,"clock":{"seconds":60,"increment":2,"remaining_ms":[67994,67996],"running":null,"since":10.515056610107422},"version":9,"board_version":8,"moves":[[8,0,0],[6,1,1],[1,2,2],[7,3,3],[4,4,4],[0,5,5],[5,6,6],[3,7,7]],"outcome":{"winner":"O","line":[0,3,6],"reason":"line"},"ended":1798277799066876,"tournament":"QL6U45dOywUC","organiser":"ZBvAKd2pBTeR","next_in_pairing":"dAiiO3wyrZz3"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('dAiiO3wyrZz3',7,'{"id":"dAiiO3wyrZz3","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":4,"entrant":"q61a5tfPuYY8"},{"bot":"easy","thinking_ms":3,"entrant":"c9gSwKTexXTT"}],"turn_at":10.52427077293396,"clock":{"seconds":60,"increment":2,"remaining_ms":[67996,65997],"running":null,"since":10.523149490356445},"version":7,"board_version":7,"moves":[[0,0,0],[2,1,1],[1,2,2],[5,3,3],[8,4,4],[3,5,5],[4,6,6]],"outcome":{"winner":"X","line":[0,4,8],"reason":"line"},"ended":1798277799074941,"tournament":"QL6U45dOywUC","organiser":"ZBvAKd2pBTeR"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('pCWAjwtaBhwh',8,'{"id":"pCWAjwtaBhwh","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"hard","thinking_ms":8,"entrant":"6fR9jpureGzy"},{"bot":"medium","thinking_ms":5,"entrant":"q61a5tfPuYY8"}],"turn_at":10.538285970687866,"clock":{"seconds":60,"increment":2,"remaining_ms":[67992,65995],"running":null,"since":10.537423372268677},"version":8,"board_version":7,"moves":[[0,0,0],[8,1,1],[2,2,2],[1,3,3],[6,4,4],[4,5,5],[3,6,6]],"outcome":{"winner":"X","line":[0,3,6],"reason":"line"},"ended":1798277799088919,"tournament":"QL6U45dOywUC","organiser":"ZBvAKd2pBTeR","next_in_pairing":"fF8UNuTcdyZX"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('fF8UNuTcdyZX',9,'{"id":"fF8UNuTcdyZX","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":5,"entrant":"q61a5tfPuYY8"},{"bot":"hard","thinking_ms":4,"entrant":"6fR9jpureGzy"}],"turn_at":10.544859886169434,"clock":{"seconds":60,"increment":2,"remaining_ms":[69995,67996],"running":null,"since":10.544215202331543},"version":9,"board_version":9,"moves":[[6,0,0],[4,1,1],[2,2,2],[1,3,3],[7,4,4],[8,5,5],[0,6,6],[3,7,7],[5,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798277799095446,"tournament":"QL6U45dOywUC","organiser":"ZBvAKd2pBTeR"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('TZboi7Ffatuk',0,'{"id":"TZboi7Ffatuk","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"Gak8FfZH8U5U","came":false},{"player":"ZBvAKd2pBTeR","came":false}],"turn_at":10.560541152954102,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":0,"since":22.5605411529541},"tournament":"E4h08fNaxxi1","organiser":"ZBvAKd2pBTeR"}',82.5605411529541,NULL,NULL);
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
INSERT INTO "notices" VALUES('C9uBLw1nJbne','ZBvAKd2pBTeR','result',1.79827778865221405034e+09);
INSERT INTO "notices" VALUES('aLYfwETvkEZ3','ZBvAKd2pBTeR','result',1.79827778868962740894e+09);
INSERT INTO "notices" VALUES('ota23wzLl2gV','ZBvAKd2pBTeR','result',1.79827778895431876181e+09);
INSERT INTO "notices" VALUES('ptU0HachyWLp','Gak8FfZH8U5U','result',1.79827778897078251838e+09);
INSERT INTO "notices" VALUES('aWNEfRm6pF4x','Gak8FfZH8U5U','challenge',1.79827778900185227396e+09);
CREATE TABLE open_games (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	address TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "open_games" VALUES('tnYK7os8PeHL','ZBvAKd2pBTeR','127.0.0.1',1.79827778865677285189e+09);
INSERT INTO "open_games" VALUES('gs4RSkiESLxU','ZBvAKd2pBTeR','127.0.0.1',1.79827778867125606535e+09);
INSERT INTO "open_games" VALUES('Do1IlTzQCju5','ZBvAKd2pBTeR','127.0.0.1',1.79827778891909480099e+09);
INSERT INTO "open_games" VALUES('xFDgBcEgina7','ZBvAKd2pBTeR','127.0.0.1',1.79827778892343330386e+09);
INSERT INTO "open_games" VALUES('GazJztz3wNtb','ZBvAKd2pBTeR','127.0.0.1',1.79827778897308230405e+09);
INSERT INTO "open_games" VALUES('aWNEfRm6pF4x','ZBvAKd2pBTeR','127.0.0.1',1.7982777890019090175e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	rating INTEGER, 
	career TEXT NOT NULL, 
	guest_since DOUBLE, puzzles TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('ZBvAKd2pBTeR','Ada',1182,'{"records":{"people":{"win":1,"draw":1,"loss":2},"tricky":{"win":0,"draw":0,"loss":1}},"ratings":[1200,1216,1215,1198,1182],"ladders":[{"rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"records":{"tricky":{"win":0,"draw":0,"loss":1}},"clears":{}}],"ladders_from":1798277788996677}',NULL,'{"solved":["cd7ec4f9","a5ce4689","2c4e5ad5","6a5422fa"],"last_day":"2026-12-26","run":1,"best_run":1}');
INSERT INTO "players" VALUES('Gak8FfZH8U5U','Björn',1218,'{"records":{"people":{"win":2,"draw":1,"loss":2}},"ratings":[1200,1184,1185,1202,1218],"ladders":[],"ladders_from":null}',NULL,NULL);
CREATE TABLE reviews (
	game TEXT NOT NULL, 
	board_version INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	claimed_at DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('KqZrU9YyKQC2',5,'{"findings":[],"moves":[{"cell":5,"mark":"X","before":"win","after":"win","best":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],"comment":"b2 prepares a fork at c2, b3 or c3. X can force a win."},{"cell":0,"mark":"O","before":"loss","after":"loss","best":[0,1,2,3,4,6,7,8,9,10,11,12,13,14,15],"comment":"a1 cannot change the result. X can still force a win."},{"cell":6,"mark":"X","before":"win","after":"win","best":[1,2,4,6,7,8,9,10,11,13,14,15],"comment":"c2 makes a fork, threatening a2 and d2 at once. X can force a win."},{"cell":4,"mark":"O","before":"loss","after":"loss","best":[1,2,3,4,7,8,9,10,11,12,13,14,15],"comment":"a2 blocks one threat, but X can win at d2."},{"cell":7,"mark":"X","before":"win","after":"win","best":[7,8],"comment":"d2 completes the line and wins."}],"defences":[null,null,null,null,null]}',3.42266082763671875e-01);
CREATE TABLE seats (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	ended BIGINT, 
	PRIMARY KEY (game, player), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('RIYjfLooJflU','ZBvAKd2pBTeR',6.40442371368408203125e-02,1798277788609072);
INSERT INTO "seats" VALUES('RIYjfLooJflU','Gak8FfZH8U5U',6.77206516265869140625e-02,1798277788609072);
INSERT INTO "seats" VALUES('C9uBLw1nJbne','Gak8FfZH8U5U',1.01171731948852539062e-01,1798277788651930);
INSERT INTO "seats" VALUES('C9uBLw1nJbne','ZBvAKd2pBTeR',9.87660884857177734375e-02,1798277788651930);
INSERT INTO "seats" VALUES('tnYK7os8PeHL','ZBvAKd2pBTeR',1.18358135223388671875e-01,NULL);
INSERT INTO "seats" VALUES('tnYK7os8PeHL','Gak8FfZH8U5U',1.16003513336181640625e-01,NULL);
INSERT INTO "seats" VALUES('gs4RSkiESLxU','ZBvAKd2pBTeR',1.293792724609375e-01,NULL);
INSERT INTO "seats" VALUES('aLYfwETvkEZ3','ZBvAKd2pBTeR',1.36317491531372070312e-01,1798277788689410);
INSERT INTO "seats" VALUES('aLYfwETvkEZ3','Gak8FfZH8U5U',1.38717412948608398437e-01,1798277788689410);
INSERT INTO "seats" VALUES('KqZrU9YyKQC2','ZBvAKd2pBTeR',1.6104888916015625e-01,1798277788711885);
INSERT INTO "seats" VALUES('Do1IlTzQCju5','ZBvAKd2pBTeR',3.681201934814453125e-01,NULL);
INSERT INTO "seats" VALUES('xFDgBcEgina7','ZBvAKd2pBTeR',3.71407985687255859375e-01,NULL);
INSERT INTO "seats" VALUES('ota23wzLl2gV','ZBvAKd2pBTeR',4.01277780532836914062e-01,1798277788953984);
INSERT INTO "seats" VALUES('ota23wzLl2gV','Gak8FfZH8U5U',4.03288125991821289062e-01,1798277788953984);
INSERT INTO "seats" VALUES('ptU0HachyWLp','ZBvAKd2pBTeR',4.1982936859130859375e-01,1798277788970542);
INSERT INTO "seats" VALUES('ptU0HachyWLp','Gak8FfZH8U5U',4.17741298675537109375e-01,1798277788970542);
INSERT INTO "seats" VALUES('GazJztz3wNtb','ZBvAKd2pBTeR',4.403514862060546875e-01,NULL);
INSERT INTO "seats" VALUES('GazJztz3wNtb','Gak8FfZH8U5U',4.37892436981201171875e-01,NULL);
INSERT INTO "seats" VALUES('tqEeehAtxFsC','ZBvAKd2pBTeR',4.4601154327392578125e-01,1798277788996677);
INSERT INTO "seats" VALUES('aWNEfRm6pF4x','ZBvAKd2pBTeR',4.49326992034912109375e-01,NULL);
INSERT INTO "seats" VALUES('TZboi7Ffatuk','Gak8FfZH8U5U',1.05605411529541015625e+01,NULL);
INSERT INTO "seats" VALUES('TZboi7Ffatuk','ZBvAKd2pBTeR',1.05605411529541015625e+01,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('N5u8qAMqFsFv',1.00188577175140380859e+01);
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
INSERT INTO "tokens" VALUES('151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','ZBvAKd2pBTeR');
INSERT INTO "tokens" VALUES('e524ef300c43795f68106c09c3eda07f78711969d980d825d3a741d2c6f90ab7','Gak8FfZH8U5U');
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('lXjQXpGJptPI',14,'{"id":"lXjQXpGJptPI","creator":"ZBvAKd2pBTeR","name":"Tournament","format":"arena","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":14,"status":"finished","entrants":[{"id":"P8Aa63zS2X0W","bot":"hard","joined":0},{"id":"5QsAt4neKjQt","bot":"easy","joined":1},{"id":"IucXFy8FgNAo","bot":"gentle","joined":2},{"id":"LgtOCNr8EnLp","bot":"medium","joined":3}],"rounds":[],"ended_early":false,"removed":[],"bye_points":0,"arena":{"seconds":10,"ends_at":null,"wave_at":10.475023984909058,"is_anyone_free":true,"round_count":2,"runners":[{"standing":{"seed":0,"points":2.0,"wins":2,"draws":0,"losses":0,"thinking_ms":145,"tie_break":null},"rating":1200,"free_since":8.500774145126343,"last_opponent":3,"lean":0,"was_x":false},{"standing":{"seed":1,"points":0.0,"wins":0,"draws":0,"losses":2,"thinking_ms":20,"tie_break":null},"rating":1200,"free_since":8.515173196792603,"last_opponent":2,"lean":0,"was_x":true},{"standing":{"seed":2,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":36,"tie_break":null},"rating":1200,"free_since":8.515173196792603,"last_opponent":1,"lean":0,"was_x":false},{"standing":{"seed":3,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":23,"tie_break":null},"rating":1200,"free_since":8.500774145126343,"last_opponent":0,"lean":0,"was_x":true}],"stand_ins":[],"bouts":[],"latest":[[0,1,{"first":2,"second":3,"games":["Fp05xmRJBHLB"],"results":[{"x":2,"o":3,"winner":3,"x_ms":15,"o_ms":13,"forfeit":false,"withdrawn":[]}]}],[0,0,{"first":0,"second":1,"games":["SSOy1oAbotGk"],"results":[{"x":0,"o":1,"winner":0,"x_ms":130,"o_ms":3,"forfeit":false,"withdrawn":[]}]}],[1,0,{"first":3,"second":0,"games":["7FpJjtyWfG42"],"results":[{"x":3,"o":0,"winner":0,"x_ms":10,"o_ms":15,"forfeit":false,"withdrawn":[]}]}],[1,1,{"first":1,"second":2,"games":["NbsmfGLlRnR6"],"results":[{"x":1,"o":2,"winner":2,"x_ms":17,"o_ms":21,"forfeit":false,"withdrawn":[]}]}]]}}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('QL6U45dOywUC',8,'{"id":"QL6U45dOywUC","creator":"ZBvAKd2pBTeR","name":"Tournament","format":"knockout","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":8,"status":"finished","entrants":[{"id":"6fR9jpureGzy","bot":"hard","joined":0},{"id":"c9gSwKTexXTT","bot":"easy","joined":1},{"id":"q61a5tfPuYY8","bot":"medium","joined":2}],"rounds":[[{"first":0,"second":null},{"first":1,"second":2,"games":["X9aqViADMuYQ","dAiiO3wyrZz3"],"results":[{"x":1,"o":2,"winner":2,"x_ms":6,"o_ms":4,"forfeit":false,"withdrawn":[]},{"x":2,"o":1,"winner":2,"x_ms":4,"o_ms":3,"forfeit":false,"withdrawn":[]}]}],[{"first":0,"second":2,"games":["pCWAjwtaBhwh","fF8UNuTcdyZX"],"results":[{"x":0,"o":2,"winner":0,"x_ms":8,"o_ms":5,"forfeit":false,"withdrawn":[]},{"x":2,"o":0,"winner":null,"x_ms":5,"o_ms":4,"forfeit":false,"withdrawn":[]}]}]],"ended_early":false,"removed":[],"bye_points":0,"arena":null}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('E4h08fNaxxi1',3,'{"id":"E4h08fNaxxi1","creator":"ZBvAKd2pBTeR","name":"Tournament","format":"round_robin","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":"VTQJC","version":3,"status":"playing","entrants":[{"id":"Gak8FfZH8U5U","joined":1},{"id":"ZBvAKd2pBTeR","joined":0}],"rounds":[[{"first":0,"second":1,"games":["TZboi7Ffatuk"]}]],"ended_early":false,"removed":[],"bye_points":0,"arena":null}',NULL,'VTQJC',NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	beat DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79827779856915974613e+09,1.7982777885504996776e+09);
CREATE INDEX ix_players_guest_since ON players (guest_since);
CREATE INDEX ix_tokens_player ON tokens (player);
CREATE INDEX ix_handoffs_player ON handoffs (player);
CREATE INDEX ix_games_due_at ON games (due_at);
CREATE INDEX ix_games_unplayed_since ON games (unplayed_since);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE INDEX ix_tournaments_due_at ON tournaments (due_at);
CREATE UNIQUE INDEX ix_tournaments_code ON tournaments (code);
CREATE INDEX ix_tournaments_unplayed_since ON tournaments (unplayed_since);
CREATE INDEX ix_seats_history ON seats (player, ended, game);
CREATE INDEX ix_open_games_player ON open_games (player);
CREATE INDEX ix_open_games_address ON open_games (address);
CREATE INDEX ix_sockets_room ON sockets (room);
CREATE INDEX ix_notices_latest ON notices (player, created);
CREATE INDEX ix_entrants_active ON entrants (id, active);
CREATE INDEX ix_players_leaders ON players (rating, id, name) WHERE name IS NOT NULL;
COMMIT;
