BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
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
INSERT INTO "arena_pairings" VALUES('1Wude3f5hJVb',0,0,'{"entrants":["x5B6Zk2R4ZLc","6gjHBHmcnlBb"],"games":["T74zRXwsrek6"],"results":["6gjHBHmcnlBb"],"forfeits":[],"walkovers":["T74zRXwsrek6"],"winner":"6gjHBHmcnlBb","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('1Wude3f5hJVb',0,2,'{"entrants":["eeXZEfBVSB6L","hatCMtVGmPa5"],"games":["wf0SEQek5WoB"],"results":[null],"forfeits":["wf0SEQek5WoB"],"walkovers":[],"winner":null,"tie_break":null}');
INSERT INTO "arena_pairings" VALUES('1Wude3f5hJVb',0,1,'{"entrants":["ovwLrbV3fqao","Q8vM9xgOQGdN"],"games":["vAPCY11uV16e"],"results":["Q8vM9xgOQGdN"],"forfeits":[],"walkovers":[],"winner":"Q8vM9xgOQGdN","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('1Wude3f5hJVb',1,0,'{"entrants":["6gjHBHmcnlBb","eeXZEfBVSB6L"],"games":["1hu5gmzvkUsN"],"results":["6gjHBHmcnlBb"],"forfeits":[],"walkovers":[],"winner":"6gjHBHmcnlBb","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('1Wude3f5hJVb',2,1,'{"entrants":["eeXZEfBVSB6L","ovwLrbV3fqao"],"games":["E5ARRID4QhNA"],"results":["eeXZEfBVSB6L"],"forfeits":[],"walkovers":[],"winner":"eeXZEfBVSB6L","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('1Wude3f5hJVb',2,0,'{"entrants":["Q8vM9xgOQGdN","6gjHBHmcnlBb"],"games":["FK5lYeM9bemW"],"results":["6gjHBHmcnlBb"],"forfeits":[],"walkovers":[],"winner":"6gjHBHmcnlBb","tie_break":null}');
CREATE TABLE asks (
	player TEXT NOT NULL, 
	sender TEXT NOT NULL, 
	created DOUBLE NOT NULL
);
CREATE TABLE entrants (
	tournament TEXT NOT NULL, 
	id TEXT NOT NULL, 
	bot TEXT, 
	joined INTEGER, 
	active INTEGER NOT NULL, 
	PRIMARY KEY (tournament, id), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('1Wude3f5hJVb','hatCMtVGmPa5',NULL,4,0);
INSERT INTO "entrants" VALUES('1Wude3f5hJVb','6gjHBHmcnlBb','hard',0,0);
INSERT INTO "entrants" VALUES('1Wude3f5hJVb','ovwLrbV3fqao','easy',1,0);
INSERT INTO "entrants" VALUES('1Wude3f5hJVb','Q8vM9xgOQGdN','gentle',2,0);
INSERT INTO "entrants" VALUES('1Wude3f5hJVb','eeXZEfBVSB6L','medium',3,0);
INSERT INTO "entrants" VALUES('1Wude3f5hJVb','x5B6Zk2R4ZLc',NULL,5,0);
INSERT INTO "entrants" VALUES('4qLm0JBk8YUi','hatCMtVGmPa5',NULL,NULL,0);
INSERT INTO "entrants" VALUES('DtawsRoQtz3z','hatCMtVGmPa5',NULL,0,1);
INSERT INTO "entrants" VALUES('4qLm0JBk8YUi','InACHTTP3LL5','hard',0,0);
INSERT INTO "entrants" VALUES('4qLm0JBk8YUi','cOpv98gLf3D4','easy',1,0);
INSERT INTO "entrants" VALUES('4qLm0JBk8YUi','46Q9mXIxhI5l','medium',2,0);
INSERT INTO "entrants" VALUES('DtawsRoQtz3z','x5B6Zk2R4ZLc',NULL,1,1);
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
INSERT INTO "games" VALUES('3sGCC769e0l4',8,'{"id":"3sGCC769e0l4","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"hatCMtVGmPa5","rating_change":16},{"player":"x5B6Zk2R4ZLc","rating_change":-16}],"turn_at":0.17964048669819022,"creator":"hatCMtVGmPa5","version":8,"board_version":6,"moves":[[0,0,1],[3,2,2],[1,3,3],[4,4,4],[2,5,5]],"outcome":{"winner":"X","line":[0,1,2],"reason":"line"},"ended":1798560706236698,"next_game":"JEQukT8l5SJM","language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('JEQukT8l5SJM',9,'{"id":"JEQukT8l5SJM","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"x5B6Zk2R4ZLc","rating_change":1},{"player":"hatCMtVGmPa5","series_wins":1,"rating_change":-1}],"turn_at":0.2487788386988541,"creator":"hatCMtVGmPa5","version":9,"board_version":9,"moves":[[0,0,0],[4,1,1],[8,2,2],[1,3,3],[7,4,4],[6,5,5],[2,6,6],[5,7,7],[3,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798560706305752,"previous_game":"3sGCC769e0l4","language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('ug31FJaTxqbV',4,'{"id":"ug31FJaTxqbV","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"hatCMtVGmPa5"},{"player":"x5B6Zk2R4ZLc"}],"turn_at":0.26958140669830755,"creator":"hatCMtVGmPa5","version":4,"board_version":3,"moves":[[0,0,1],[4,2,2]],"offer":{"kind":"takeback","seat":0,"awaited":["x5B6Zk2R4ZLc"]},"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('IDFK9deB4uHE',3,'{"id":"IDFK9deB4uHE","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"hatCMtVGmPa5"},{"player":"hatCMtVGmPa5"}],"turn_at":0.29458602969862113,"creator":"hatCMtVGmPa5","version":3,"board_version":3,"moves":[[4,0,0]],"undone":[[[0,1,1]]],"assisted":true,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('4W1qAs6TetAy',3,'{"id":"4W1qAs6TetAy","rules":{"size":6,"k":4,"players":4,"teams":true,"variant":"classic"},"seats":[{"player":"hatCMtVGmPa5"},{"player":"x5B6Zk2R4ZLc","thinking_ms":5},{"player":"hatCMtVGmPa5"},{"player":"hatCMtVGmPa5"}],"turn_at":0.3102216266988762,"creator":"hatCMtVGmPa5","clock":{"seconds":600,"increment":0,"remaining_ms":[600000,599995,600000,600000],"running":null,"since":0.3102216266988762},"version":3,"board_version":2,"moves":[[0,0,1]],"outcome":{"winner":"X","line":[],"reason":"resigned"},"ended":1798560706372344,"ended_by":1,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('qvsts7mbwIFb',5,'{"id":"qvsts7mbwIFb","rules":{"size":4,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"hatCMtVGmPa5"},{"player":"hatCMtVGmPa5"}],"turn_at":0.34387482769852795,"creator":"hatCMtVGmPa5","version":5,"board_version":5,"moves":[[5,0,0],[0,1,1],[6,2,2],[4,3,3],[7,4,4]],"outcome":{"winner":"X","line":[5,6,7],"reason":"line"},"ended":1798560706400915,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('n1nhiZSeP8Qt',5,'{"id":"n1nhiZSeP8Qt","rules":{"size":9,"k":5,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"hatCMtVGmPa5"},{"player":"hatCMtVGmPa5"}],"turn_at":0.595118733698655,"creator":"hatCMtVGmPa5","version":5,"board_version":4,"moves":[[40,0,0],[0,1,1],[41,2,2],[1,3,3]],"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798560706656387,"ended_by":0,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('biddnr4VJXBc',0,'{"id":"biddnr4VJXBc","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"hatCMtVGmPa5"},{"bot":"hard"}],"turn_at":0.9515674286985814,"creator":"hatCMtVGmPa5","moves":[[0,0,-1],[4,1,-1]],"given":2,"assisted":true,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('ESerf1XFyyLe',0,'{"id":"ESerf1XFyyLe","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"hatCMtVGmPa5"},{}],"turn_at":0.9570571246986219,"creator":"hatCMtVGmPa5","code":"NCWTBM","language":"en"}',NULL,'NCWTBM',32503680000.0);
INSERT INTO "games" VALUES('DqAqaLzLImCm',1,'{"id":"DqAqaLzLImCm","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"hatCMtVGmPa5"},{}],"turn_at":0.9623395516982782,"creator":"hatCMtVGmPa5","version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798560707024701,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('fRWc9hsdnFQ4',9,'{"id":"fRWc9hsdnFQ4","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"player":"hatCMtVGmPa5","rating_change":-17},{"player":"x5B6Zk2R4ZLc","rating_change":17}],"turn_at":1.0234128034953756,"creator":"hatCMtVGmPa5","version":9,"board_version":9,"moves":[[0,0,1],[4,2,2],[5,3,3],[6,4,4],[2,5,5],[8,6,6],[1,7,7],[7,8,8]],"outcome":{"winner":"O","line":[6,7,8],"reason":"line"},"ended":1798560707080328,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('vRnszVaIjMuU',6,'{"id":"vRnszVaIjMuU","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"misere"},"seats":[{"player":"hatCMtVGmPa5","rating_change":-16},{"player":"x5B6Zk2R4ZLc","rating_change":16}],"turn_at":1.0581209794954702,"creator":"hatCMtVGmPa5","version":6,"board_version":6,"moves":[[0,0,1],[4,2,2],[1,3,3],[8,4,4],[2,5,5]],"outcome":{"winner":"O","line":[0,1,2],"reason":"line"},"ended":1798560707115096,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('U5eZc8pXloRC',6,'{"id":"U5eZc8pXloRC","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"hatCMtVGmPa5"},{"player":"x5B6Zk2R4ZLc"}],"turn_at":1.0996015524951872,"creator":"hatCMtVGmPa5","version":6,"board_version":6,"moves":[[30,0,1],[10,2,2],[31,3,3],[13,4,4],[32,5,5]],"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('Uq83pmTvx69u',1,'{"id":"Uq83pmTvx69u","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"hatCMtVGmPa5"},{"bot":"tricky"}],"turn_at":1.1071403934947739,"creator":"hatCMtVGmPa5","version":1,"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798560707170956,"ended_by":0,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('mcBOs6TQZkRN',0,'{"id":"mcBOs6TQZkRN","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"hatCMtVGmPa5"},{"invited":"x5B6Zk2R4ZLc"}],"turn_at":1.1215521394951793,"creator":"hatCMtVGmPa5","code":"FDWWBB","claim_after":86400.0,"language":"en"}',NULL,'FDWWBB',32503680000.0);
INSERT INTO "games" VALUES('YwyJIQ6EKe2V',1,'{"id":"YwyJIQ6EKe2V","rules":{"size":5,"k":5,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"hatCMtVGmPa5"},{"invited":"x5B6Zk2R4ZLc"}],"turn_at":1.1338418524946974,"creator":"hatCMtVGmPa5","version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798560707198585,"ended_by":1,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('T74zRXwsrek6',1,'{"id":"T74zRXwsrek6","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"player":"x5B6Zk2R4ZLc","came":false},{"bot":"hard","entrant":"6gjHBHmcnlBb"}],"turn_at":1.1968735044947607,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":13.19687350449476},"version":1,"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798560707266539,"tournament":"1Wude3f5hJVb","organiser":"hatCMtVGmPa5","arena_ends_at":11.19687350449476,"come_by":20.69687350449476,"ended_by":0,"unrated":true}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('vAPCY11uV16e',10,'{"id":"vAPCY11uV16e","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"easy","thinking_ms":45,"entrant":"ovwLrbV3fqao"},{"bot":"gentle","thinking_ms":26,"entrant":"Q8vM9xgOQGdN"}],"turn_at":1.267169433494928,"clock":{"seconds":60,"increment":2,"remaining_ms":[69955,69974],"running":null,"since":1.264621895495111},"version":10,"board_version":10,"moves":[[5,0,0],[8,1,1],[0,2,2],[2,3,3],[6,4,4],[3,5,5],[7,6,6],[4,7,7],[1,8,8],[5,9,9]],"outcome":{"winner":"O","line":[3,4,5],"reason":"line"},"ended":1798560707324045,"tournament":"1Wude3f5hJVb","organiser":"hatCMtVGmPa5","arena_ends_at":11.19687350449476,"come_by":20.69687350449476}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('wf0SEQek5WoB',2,'{"id":"wf0SEQek5WoB","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"medium","entrant":"eeXZEfBVSB6L"},{"player":"hatCMtVGmPa5","came":false}],"turn_at":1.2194339924953965,"clock":{"seconds":60,"increment":2,"remaining_ms":[62000,60000],"running":null,"since":13.19687350449476},"version":2,"board_version":1,"moves":[[0,0,0]],"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798560707280403,"tournament":"1Wude3f5hJVb","organiser":"hatCMtVGmPa5","arena_ends_at":11.19687350449476,"come_by":20.69687350449476,"ended_by":1}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('1hu5gmzvkUsN',9,'{"id":"1hu5gmzvkUsN","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"hard","thinking_ms":291,"entrant":"6gjHBHmcnlBb"},{"bot":"medium","thinking_ms":15,"entrant":"eeXZEfBVSB6L"}],"turn_at":3.5047517240500383,"clock":{"seconds":60,"increment":2,"remaining_ms":[69709,67985],"running":null,"since":3.501623368049877},"version":9,"board_version":9,"moves":[[5,0,0],[8,1,1],[4,2,2],[3,3,3],[7,4,4],[1,5,5],[6,6,6],[5,7,7],[8,8,8]],"outcome":{"winner":"X","line":[6,7,8],"reason":"line"},"ended":1798560709561623,"tournament":"1Wude3f5hJVb","organiser":"hatCMtVGmPa5","arena_ends_at":11.19687350449476,"come_by":22.69923501204994}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('FK5lYeM9bemW',6,'{"id":"FK5lYeM9bemW","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"gentle","thinking_ms":33,"entrant":"Q8vM9xgOQGdN"},{"bot":"hard","thinking_ms":48,"entrant":"6gjHBHmcnlBb"}],"turn_at":10.852236427583193,"clock":{"seconds":60,"increment":2,"remaining_ms":[65967,65952],"running":null,"since":10.836677064583455},"version":6,"board_version":6,"moves":[[6,0,0],[4,1,1],[1,2,2],[0,3,3],[7,4,4],[8,5,5]],"outcome":{"winner":"O","line":[0,4,8],"reason":"line"},"ended":1798560716909080,"tournament":"1Wude3f5hJVb","organiser":"hatCMtVGmPa5","arena_ends_at":11.19687350449476,"come_by":30.272246283583627}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('E5ARRID4QhNA',7,'{"id":"E5ARRID4QhNA","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"medium","thinking_ms":44,"entrant":"eeXZEfBVSB6L"},{"bot":"easy","thinking_ms":32,"entrant":"ovwLrbV3fqao"}],"turn_at":10.849348101583018,"clock":{"seconds":60,"increment":2,"remaining_ms":[67956,65968],"running":null,"since":10.835314353583271},"version":7,"board_version":7,"moves":[[1,0,0],[2,1,1],[6,2,2],[4,3,3],[8,4,4],[5,5,5],[7,6,6]],"outcome":{"winner":"X","line":[6,7,8],"reason":"line"},"ended":1798560716906338,"tournament":"1Wude3f5hJVb","organiser":"hatCMtVGmPa5","arena_ends_at":11.19687350449476,"come_by":30.272246283583627}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('VbR6edjSQLR9',7,'{"id":"VbR6edjSQLR9","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"easy","thinking_ms":12,"entrant":"cOpv98gLf3D4"},{"bot":"medium","thinking_ms":11,"entrant":"46Q9mXIxhI5l"}],"turn_at":11.25994533508856,"clock":{"seconds":60,"increment":2,"remaining_ms":[65988,65989],"running":null,"since":11.257415300088724},"version":7,"board_version":6,"moves":[[1,0,0],[2,1,1],[0,2,2],[5,3,3],[6,4,4],[8,5,5]],"outcome":{"winner":"O","line":[2,5,8],"reason":"line"},"ended":1798560717316796,"tournament":"4qLm0JBk8YUi","organiser":"hatCMtVGmPa5","next_in_pairing":"I1tFDslz6A3m"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('I1tFDslz6A3m',5,'{"id":"I1tFDslz6A3m","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":22,"entrant":"46Q9mXIxhI5l"},{"bot":"easy","thinking_ms":6,"entrant":"cOpv98gLf3D4"}],"turn_at":11.28908497908833,"clock":{"seconds":60,"increment":2,"remaining_ms":[65978,63994],"running":null,"since":11.286704092088257},"version":5,"board_version":5,"moves":[[0,0,0],[1,1,1],[4,2,2],[5,3,3],[8,4,4]],"outcome":{"winner":"X","line":[0,4,8],"reason":"line"},"ended":1798560717345925,"tournament":"4qLm0JBk8YUi","organiser":"hatCMtVGmPa5"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('AUbhorQXlMFR',8,'{"id":"AUbhorQXlMFR","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"hard","thinking_ms":29,"entrant":"InACHTTP3LL5"},{"bot":"medium","thinking_ms":11,"entrant":"46Q9mXIxhI5l"}],"turn_at":11.331119518088599,"clock":{"seconds":60,"increment":2,"remaining_ms":[67971,65989],"running":null,"since":11.328620932088597},"version":8,"board_version":7,"moves":[[8,0,0],[0,1,1],[6,2,2],[7,3,3],[2,4,4],[4,5,5],[5,6,6]],"outcome":{"winner":"X","line":[2,5,8],"reason":"line"},"ended":1798560717387988,"tournament":"4qLm0JBk8YUi","organiser":"hatCMtVGmPa5","next_in_pairing":"dFQVQQt3nCKN"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('dFQVQQt3nCKN',9,'{"id":"dFQVQQt3nCKN","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":28,"entrant":"46Q9mXIxhI5l"},{"bot":"hard","thinking_ms":12,"entrant":"InACHTTP3LL5"}],"turn_at":11.371416826088534,"clock":{"seconds":60,"increment":2,"remaining_ms":[69972,67988],"running":null,"since":11.369021382088249},"version":9,"board_version":9,"moves":[[6,0,0],[4,1,1],[2,2,2],[1,3,3],[7,4,4],[8,5,5],[0,6,6],[3,7,7],[5,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798560717428267,"tournament":"4qLm0JBk8YUi","organiser":"hatCMtVGmPa5"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('uQ2J3TtgzSD0',0,'{"id":"uQ2J3TtgzSD0","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"x5B6Zk2R4ZLc","came":false},{"player":"hatCMtVGmPa5","came":false}],"turn_at":11.411914920088748,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":0,"since":23.411914920088748},"tournament":"DtawsRoQtz3z","organiser":"hatCMtVGmPa5"}',8.34119149200887477491e+01,NULL,NULL);
CREATE TABLE handoffs (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "handoffs" VALUES('dbed036805750dc6687a7af7c96013f6b0a4c820bb07519b6c92cb7a20ab2dd3','hatCMtVGmPa5',9e999);
CREATE TABLE inbox (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created DOUBLE NOT NULL, sender TEXT, 
	PRIMARY KEY (game, player, kind), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "inbox" VALUES('JEQukT8l5SJM','hatCMtVGmPa5','result',1.79856070630653262134e+09,NULL);
INSERT INTO "inbox" VALUES('4W1qAs6TetAy','hatCMtVGmPa5','result',1.79856070637326240536e+09,NULL);
INSERT INTO "inbox" VALUES('fRWc9hsdnFQ4','hatCMtVGmPa5','result',1.79856070708100652692e+09,NULL);
INSERT INTO "inbox" VALUES('vRnszVaIjMuU','x5B6Zk2R4ZLc','result',1.79856070711589741701e+09,NULL);
INSERT INTO "inbox" VALUES('mcBOs6TQZkRN','x5B6Zk2R4ZLc','challenge',1.79856070718412566181e+09,'hatCMtVGmPa5');
INSERT INTO "inbox" VALUES('YwyJIQ6EKe2V','hatCMtVGmPa5','notice',1798560707.19922,NULL);
INSERT INTO "inbox" VALUES('T74zRXwsrek6','x5B6Zk2R4ZLc','result',1.7985607072696413994e+09,NULL);
INSERT INTO "inbox" VALUES('wf0SEQek5WoB','hatCMtVGmPa5','notice',1.79856070728114795682e+09,NULL);
CREATE TABLE keys (
	name TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "keys" VALUES('passcode','530e73008b0165825ddaa735c11dd64e36f800697da9916f14d84dc09a486d06');
INSERT INTO "keys" VALUES('push','CaPvZz55lUtE4_DOfPMV3VUk-Vdyi9NQIcinycpbTKI');
CREATE TABLE open_games (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	address TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "open_games" VALUES('ug31FJaTxqbV','hatCMtVGmPa5','127.0.0.1',1.79856070631165051456e+09);
INSERT INTO "open_games" VALUES('IDFK9deB4uHE','hatCMtVGmPa5','127.0.0.1',1.79856070633733677865e+09);
INSERT INTO "open_games" VALUES('biddnr4VJXBc','hatCMtVGmPa5','127.0.0.1',1.79856070700875377652e+09);
INSERT INTO "open_games" VALUES('ESerf1XFyyLe','hatCMtVGmPa5','127.0.0.1',1.79856070701421952252e+09);
INSERT INTO "open_games" VALUES('U5eZc8pXloRC','hatCMtVGmPa5','127.0.0.1',1.79856070712106728558e+09);
INSERT INTO "open_games" VALUES('mcBOs6TQZkRN','hatCMtVGmPa5','127.0.0.1',1.79856070718431210525e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	rating INTEGER, 
	career TEXT NOT NULL, 
	guest_since DOUBLE, puzzles TEXT, hidden_name TEXT, language TEXT DEFAULT 'en' NOT NULL, name_locked INTEGER DEFAULT '0' NOT NULL, listed INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('hatCMtVGmPa5','Ada',1182,'{"records":{"people":{"win":1,"draw":1,"loss":2},"tricky":{"win":0,"draw":0,"loss":1}},"ratings":[1200,1216,1215,1198,1182],"ladders":[{"rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"records":{"tricky":{"win":0,"draw":0,"loss":1}},"clears":{}}]}',NULL,'{"solved":["cd7ec4f9","a5ce4689","2c4e5ad5","6a5422fa"],"last_day":"2026-12-29","run":1,"best_run":1,"timezone":"UTC"}',NULL,'en',0,1);
INSERT INTO "players" VALUES('x5B6Zk2R4ZLc','Björn',1218,'{"records":{"people":{"win":2,"draw":1,"loss":2}},"ratings":[1200,1184,1185,1202,1218],"ladders":[]}',NULL,NULL,NULL,'en',0,0);
CREATE TABLE reviews (
	game TEXT NOT NULL, 
	board_version INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	claimed_at DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('qvsts7mbwIFb',5,'{"findings":[{"value":"win","proved":{"win":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],"draw":[],"loss":[]},"fastest":[5,6,9,10],"suggested":10,"chance":1.0},{"value":"loss","proved":{"loss":[0,1,2,3,4,6,7,8,9,10,11,12,13,14,15]},"fastest":[],"suggested":6,"chance":0.0},{"value":"win","proved":{"win":[1,2,4,6,7,8,9,10,11,13,14,15],"draw":[],"loss":[3,12]},"fastest":[6,9],"suggested":9,"chance":1.0},{"value":"loss","proved":{"loss":[1,2,3,4,7,8,9,10,11,12,13,14,15]},"fastest":[],"suggested":4,"chance":0.0},{"value":"win","proved":{"win":[7,8],"draw":[],"loss":[1,2,3,9,10,11,12,13,14,15]},"fastest":[7],"suggested":7,"chance":1.0},{"value":"loss","proved":{},"fastest":[],"suggested":null,"chance":0.0}],"turned":1}',5.34652012698643375188e-01);
INSERT INTO "reviews" VALUES('n1nhiZSeP8Qt',4,'{"findings":[{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":40,"chance":0.483},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":48,"chance":0.381},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":50,"chance":0.763},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":39,"chance":0.223},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":39,"chance":0.844}],"turned":null}',9.39573528698929294478e-01);
CREATE TABLE seats (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	ended BIGINT, 
	PRIMARY KEY (game, player), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('3sGCC769e0l4','hatCMtVGmPa5',1.8957271769886574475e-01,1798560706236698);
INSERT INTO "seats" VALUES('3sGCC769e0l4','x5B6Zk2R4ZLc',1.96776561698243313003e-01,1798560706236698);
INSERT INTO "seats" VALUES('JEQukT8l5SJM','x5B6Zk2R4ZLc',2.48778838698854087851e-01,1798560706305752);
INSERT INTO "seats" VALUES('JEQukT8l5SJM','hatCMtVGmPa5',2.42710309698850323911e-01,1798560706305752);
INSERT INTO "seats" VALUES('ug31FJaTxqbV','hatCMtVGmPa5',2.75136394698165531735e-01,NULL);
INSERT INTO "seats" VALUES('ug31FJaTxqbV','x5B6Zk2R4ZLc',2.69581406698307546321e-01,NULL);
INSERT INTO "seats" VALUES('IDFK9deB4uHE','hatCMtVGmPa5',2.94586029698621132411e-01,NULL);
INSERT INTO "seats" VALUES('4W1qAs6TetAy','hatCMtVGmPa5',3.10221626698876207228e-01,1798560706372344);
INSERT INTO "seats" VALUES('4W1qAs6TetAy','x5B6Zk2R4ZLc',3.15437028698397625703e-01,1798560706372344);
INSERT INTO "seats" VALUES('qvsts7mbwIFb','hatCMtVGmPa5',3.43874827698527951724e-01,1798560706400915);
INSERT INTO "seats" VALUES('n1nhiZSeP8Qt','hatCMtVGmPa5',5.99554596698908426333e-01,1798560706656387);
INSERT INTO "seats" VALUES('biddnr4VJXBc','hatCMtVGmPa5',9.51567428698581352364e-01,NULL);
INSERT INTO "seats" VALUES('ESerf1XFyyLe','hatCMtVGmPa5',9.57057124698621919378e-01,NULL);
INSERT INTO "seats" VALUES('fRWc9hsdnFQ4','hatCMtVGmPa5',1.01867964349548856262e+00,1798560707080328);
INSERT INTO "seats" VALUES('fRWc9hsdnFQ4','x5B6Zk2R4ZLc',1.02341280349537555593e+00,1798560707080328);
INSERT INTO "seats" VALUES('vRnszVaIjMuU','hatCMtVGmPa5',1.05812097949547023745e+00,1798560707115096);
INSERT INTO "seats" VALUES('vRnszVaIjMuU','x5B6Zk2R4ZLc',1.0535938254952270654e+00,1798560707115096);
INSERT INTO "seats" VALUES('U5eZc8pXloRC','hatCMtVGmPa5',1.09960155249518720665e+00,NULL);
INSERT INTO "seats" VALUES('U5eZc8pXloRC','x5B6Zk2R4ZLc',1.09424760049478209111e+00,NULL);
INSERT INTO "seats" VALUES('Uq83pmTvx69u','hatCMtVGmPa5',1.11400030349523149197e+00,1798560707170956);
INSERT INTO "seats" VALUES('mcBOs6TQZkRN','hatCMtVGmPa5',1.12155213949517928995e+00,NULL);
INSERT INTO "seats" VALUES('T74zRXwsrek6','x5B6Zk2R4ZLc',1.19687350449476070934e+00,1798560707266539);
INSERT INTO "seats" VALUES('uQ2J3TtgzSD0','x5B6Zk2R4ZLc',1.14119149200887477486e+01,NULL);
INSERT INTO "seats" VALUES('uQ2J3TtgzSD0','hatCMtVGmPa5',1.14119149200887477486e+01,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('CevbSRuCE2DZ',1.10209261930885986662e+01);
CREATE TABLE sockets (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	player TEXT, 
	server TEXT NOT NULL, hidden INTEGER, 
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
INSERT INTO "subscriptions" VALUES('MGEVqnrfXmuW','hatCMtVGmPa5','151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','http://127.0.0.1:35821/to/a2044e79b06912b3df78da71aa1b0e77','{"p256dh":"BAgrRZxUfYokp6vFE-KgryQKVuPhorx2XjnzdxoWYMpErvusxkvPcVhUpz9P1P6rOsnf4KDYeKEl0GvvbfW7Flw","auth":"dGhlIGZpcnN0IHBsYXllcg"}','en','https://127.0.0.1:35341',1.79856071756450486181e+09);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','hatCMtVGmPa5');
INSERT INTO "tokens" VALUES('e524ef300c43795f68106c09c3eda07f78711969d980d825d3a741d2c6f90ab7','x5B6Zk2R4ZLc');
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('1Wude3f5hJVb',19,'{"id":"1Wude3f5hJVb","creator":"hatCMtVGmPa5","name":"Tournament","format":"arena","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":19,"status":"finished","entrants":[{"id":"x5B6Zk2R4ZLc","joined":5,"status":"removed"},{"id":"6gjHBHmcnlBb","bot":"hard","joined":0},{"id":"ovwLrbV3fqao","bot":"easy","joined":1},{"id":"Q8vM9xgOQGdN","bot":"gentle","joined":2},{"id":"eeXZEfBVSB6L","bot":"medium","joined":3},{"id":"hatCMtVGmPa5","joined":4,"status":"paused"}],"rounds":[],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[0,5],"withdrawn":[],"removed":[0]},"arena":{"seconds":10,"ends_at":null,"wave_at":12.772246283583627,"round_count":3,"runners":[{"standing":{"seed":0,"points":0.0,"wins":0,"draws":0,"losses":1,"thinking_ms":0,"tie_break":null},"rating":1218,"free_since":1.2080289454952435,"last_opponent":1,"lean":1,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":1,"points":3.0,"wins":3,"draws":0,"losses":0,"thinking_ms":339,"tie_break":null},"rating":1200,"free_since":10.8642227835835,"last_opponent":3,"lean":-1,"was_x":false,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":2,"points":0.0,"wins":0,"draws":0,"losses":2,"thinking_ms":77,"tie_break":null},"rating":1200,"free_since":10.851290978583165,"last_opponent":4,"lean":0,"was_x":false,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":3,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":59,"tie_break":null},"rating":1200,"free_since":10.8642227835835,"last_opponent":1,"lean":0,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":4,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":59,"tie_break":null},"rating":1200,"free_since":10.851290978583165,"last_opponent":2,"lean":0,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":5,"points":0.0,"wins":0,"draws":0,"losses":0,"thinking_ms":0,"tie_break":null},"rating":1182,"free_since":1.1968735044947607,"last_opponent":null,"lean":0,"was_x":false,"barred_until":31.222287564494764,"must_be_x":false}],"stand_ins":[],"bouts":[],"latest":[[0,0,{"first":0,"second":1,"results":[{"x":0,"o":1,"winner":1,"x_ms":0,"o_ms":0,"forfeit":false,"withdrawn":[0],"unmoved":[0,1]}],"games":["T74zRXwsrek6"],"stand_in":null},null],[0,1,{"first":2,"second":3,"results":[{"x":2,"o":3,"winner":3,"x_ms":45,"o_ms":26,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["vAPCY11uV16e"],"stand_in":null},null],[1,0,{"first":1,"second":4,"results":[{"x":1,"o":4,"winner":1,"x_ms":291,"o_ms":15,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["1hu5gmzvkUsN"],"stand_in":null},null],[2,1,{"first":4,"second":2,"results":[{"x":4,"o":2,"winner":4,"x_ms":44,"o_ms":32,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["E5ARRID4QhNA"],"stand_in":null},null],[2,0,{"first":3,"second":1,"results":[{"x":3,"o":1,"winner":1,"x_ms":33,"o_ms":48,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["FK5lYeM9bemW"],"stand_in":null},null]],"timed_games":0,"timed_seconds":0.0}}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('4qLm0JBk8YUi',8,'{"id":"4qLm0JBk8YUi","creator":"hatCMtVGmPa5","name":"Tournament","format":"knockout","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":8,"status":"finished","entrants":[{"id":"InACHTTP3LL5","bot":"hard","joined":0},{"id":"cOpv98gLf3D4","bot":"easy","joined":1},{"id":"46Q9mXIxhI5l","bot":"medium","joined":2}],"rounds":[[{"first":0,"second":null,"results":[],"games":[],"stand_in":null},{"first":1,"second":2,"results":[{"x":1,"o":2,"winner":2,"x_ms":12,"o_ms":11,"forfeit":false,"withdrawn":[],"unmoved":[]},{"x":2,"o":1,"winner":2,"x_ms":22,"o_ms":6,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["VbR6edjSQLR9","I1tFDslz6A3m"],"stand_in":null}],[{"first":0,"second":2,"results":[{"x":0,"o":2,"winner":0,"x_ms":29,"o_ms":11,"forfeit":false,"withdrawn":[],"unmoved":[]},{"x":2,"o":0,"winner":null,"x_ms":28,"o_ms":12,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["AUbhorQXlMFR","dFQVQQt3nCKN"],"stand_in":null}]],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[],"withdrawn":[],"removed":[]},"arena":null}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('DtawsRoQtz3z',3,'{"id":"DtawsRoQtz3z","creator":"hatCMtVGmPa5","name":"Tournament","format":"round_robin","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":"ZNXDC","version":3,"status":"playing","entrants":[{"id":"x5B6Zk2R4ZLc","joined":1},{"id":"hatCMtVGmPa5","joined":0}],"rounds":[[{"first":0,"second":1,"results":[],"games":["uQ2J3TtgzSD0"],"stand_in":null}]],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[0,1],"withdrawn":[],"removed":[]},"arena":null}',NULL,'ZNXDC',NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	beat DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.7985607170771839619e+09,1798560706.05653);
CREATE INDEX ix_players_guest_since ON players (guest_since);
CREATE INDEX ix_tokens_player ON tokens (player);
CREATE INDEX ix_handoffs_player ON handoffs (player);
CREATE INDEX ix_seats_history ON seats (player, ended, game);
CREATE INDEX ix_open_games_player ON open_games (player);
CREATE INDEX ix_open_games_address ON open_games (address);
CREATE INDEX ix_sockets_room ON sockets (room);
CREATE INDEX ix_entrants_active ON entrants (id, active);
CREATE INDEX ix_players_leaders ON players (rating, id, name, listed) WHERE listed = 1;
CREATE INDEX ix_inbox_latest ON inbox (player, created);
CREATE INDEX ix_subscriptions_token ON subscriptions (token);
CREATE INDEX ix_subscriptions_player ON subscriptions (player);
CREATE UNIQUE INDEX ix_subscriptions_endpoint ON subscriptions (endpoint);
CREATE INDEX ix_alerts_player ON alerts (player);
CREATE INDEX ix_alerts_due_at ON alerts (due_at);
CREATE INDEX ix_asks_player ON asks (player);
CREATE INDEX ix_games_due_at ON games (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX ix_games_code ON games (code) WHERE code IS NOT NULL;
CREATE INDEX ix_games_unplayed_since ON games (unplayed_since) WHERE unplayed_since IS NOT NULL;
CREATE INDEX ix_tournaments_due_at ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX ix_tournaments_code ON tournaments (code) WHERE code IS NOT NULL;
CREATE INDEX ix_tournaments_unplayed_since ON tournaments (unplayed_since) WHERE unplayed_since IS NOT NULL;
COMMIT;
