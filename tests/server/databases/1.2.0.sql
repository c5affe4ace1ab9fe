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
INSERT INTO "alerts" VALUES('l4EodtBwVwq1','MQsPr0gO83QK','pzqgXoxOCWFg',NULL,0.0,0);
INSERT INTO "alerts" VALUES('vR5ZPLAwx2Kn','MQsPr0gO83QK','pzqgXoxOCWFg',NULL,0.0,0);
INSERT INTO "alerts" VALUES('zUCnLvh6NKFR','MQsPr0gO83QK','pzqgXoxOCWFg',NULL,0.0,0);
CREATE TABLE arena_pairings (
	tournament TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (tournament, round, place), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "arena_pairings" VALUES('xCKRLbW3KLVV',0,0,'{"entrants":["bmoARFqUA0pA","u96XgnSxPVmI"],"games":["pNLc8yNL1qmh"],"results":["u96XgnSxPVmI"],"forfeits":[],"walkovers":["pNLc8yNL1qmh"],"winner":"u96XgnSxPVmI","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('xCKRLbW3KLVV',0,2,'{"entrants":["ciO5HxIWogFB","pzqgXoxOCWFg"],"games":["heAA97EAPuFs"],"results":[null],"forfeits":["heAA97EAPuFs"],"walkovers":[],"winner":null,"tie_break":null}');
INSERT INTO "arena_pairings" VALUES('xCKRLbW3KLVV',0,1,'{"entrants":["oXXKFlWIYbS8","Hg7xYAobfJWD"],"games":["EH0NUlFwosM2"],"results":["oXXKFlWIYbS8"],"forfeits":[],"walkovers":[],"winner":"oXXKFlWIYbS8","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('xCKRLbW3KLVV',1,0,'{"entrants":["u96XgnSxPVmI","ciO5HxIWogFB"],"games":["0FCnDh0AOWf4"],"results":["u96XgnSxPVmI"],"forfeits":[],"walkovers":[],"winner":"u96XgnSxPVmI","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('xCKRLbW3KLVV',2,0,'{"entrants":["u96XgnSxPVmI","oXXKFlWIYbS8"],"games":["zUKBRbXC8SEz"],"results":["u96XgnSxPVmI"],"forfeits":[],"walkovers":[],"winner":"u96XgnSxPVmI","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('xCKRLbW3KLVV',2,1,'{"entrants":["Hg7xYAobfJWD","ciO5HxIWogFB"],"games":["UlP7oTv0EXad"],"results":["Hg7xYAobfJWD"],"forfeits":[],"walkovers":[],"winner":"Hg7xYAobfJWD","tie_break":null}');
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
INSERT INTO "entrants" VALUES('xCKRLbW3KLVV','pzqgXoxOCWFg',NULL,4,0);
INSERT INTO "entrants" VALUES('xCKRLbW3KLVV','u96XgnSxPVmI','hard',0,0);
INSERT INTO "entrants" VALUES('xCKRLbW3KLVV','oXXKFlWIYbS8','easy',1,0);
INSERT INTO "entrants" VALUES('xCKRLbW3KLVV','Hg7xYAobfJWD','gentle',2,0);
INSERT INTO "entrants" VALUES('xCKRLbW3KLVV','ciO5HxIWogFB','medium',3,0);
INSERT INTO "entrants" VALUES('xCKRLbW3KLVV','bmoARFqUA0pA',NULL,5,0);
INSERT INTO "entrants" VALUES('KSVZ3pnrTaHe','pzqgXoxOCWFg',NULL,NULL,0);
INSERT INTO "entrants" VALUES('ZgLlIbdadP4z','pzqgXoxOCWFg',NULL,0,1);
INSERT INTO "entrants" VALUES('KSVZ3pnrTaHe','pcHdvbtsZgXJ','hard',0,0);
INSERT INTO "entrants" VALUES('KSVZ3pnrTaHe','r4J4S0eUSOnr','easy',1,0);
INSERT INTO "entrants" VALUES('KSVZ3pnrTaHe','4tUy23IFidhG','medium',2,0);
INSERT INTO "entrants" VALUES('ZgLlIbdadP4z','bmoARFqUA0pA',NULL,1,1);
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
INSERT INTO "games" VALUES('FVOl2Zerh4j4',8,'{"id":"FVOl2Zerh4j4","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"pzqgXoxOCWFg","rating_change":16},{"player":"bmoARFqUA0pA","rating_change":-16}],"turn_at":0.48185591499714064,"creator":"pzqgXoxOCWFg","version":8,"board_version":6,"moves":[[0,0,1],[3,2,2],[1,3,3],[4,4,4],[2,5,5]],"outcome":{"winner":"X","line":[0,1,2],"reason":"line"},"ended":1798551292900858,"next_game":"ws4fbdecPC6y","language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('ws4fbdecPC6y',9,'{"id":"ws4fbdecPC6y","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"bmoARFqUA0pA","rating_change":1},{"player":"pzqgXoxOCWFg","series_wins":1,"rating_change":-1}],"turn_at":0.6965846419971058,"creator":"pzqgXoxOCWFg","version":9,"board_version":9,"moves":[[0,0,0],[4,1,1],[8,2,2],[1,3,3],[7,4,4],[6,5,5],[2,6,6],[5,7,7],[3,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798551293115508,"previous_game":"FVOl2Zerh4j4","language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('l4EodtBwVwq1',4,'{"id":"l4EodtBwVwq1","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"pzqgXoxOCWFg"},{"player":"bmoARFqUA0pA"}],"turn_at":0.7784871549974923,"creator":"pzqgXoxOCWFg","version":4,"board_version":3,"moves":[[0,0,1],[4,2,2]],"offer":{"kind":"takeback","seat":0,"awaited":["bmoARFqUA0pA"]},"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('vR5ZPLAwx2Kn',3,'{"id":"vR5ZPLAwx2Kn","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"pzqgXoxOCWFg"},{"player":"pzqgXoxOCWFg"}],"turn_at":0.8750726639973436,"creator":"pzqgXoxOCWFg","version":3,"board_version":3,"moves":[[4,0,0]],"undone":[[[0,1,1]]],"assisted":true,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('lzOcHi8jzUYg',3,'{"id":"lzOcHi8jzUYg","rules":{"size":6,"k":4,"players":4,"teams":true,"variant":"classic"},"seats":[{"player":"pzqgXoxOCWFg"},{"player":"bmoARFqUA0pA","thinking_ms":22},{"player":"pzqgXoxOCWFg"},{"player":"pzqgXoxOCWFg"}],"turn_at":0.957459042996561,"creator":"pzqgXoxOCWFg","clock":{"seconds":600,"increment":0,"remaining_ms":[600000,599978,600000,600000],"running":null,"since":0.957459042996561},"version":3,"board_version":2,"moves":[[0,0,1]],"outcome":{"winner":"X","line":[],"reason":"resigned"},"ended":1798551293398206,"ended_by":1,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('0BeXsBM2O0f9',5,'{"id":"0BeXsBM2O0f9","rules":{"size":4,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"pzqgXoxOCWFg"},{"player":"pzqgXoxOCWFg"}],"turn_at":1.11051878993203,"creator":"pzqgXoxOCWFg","version":5,"board_version":5,"moves":[[5,0,0],[0,1,1],[6,2,2],[4,3,3],[7,4,4]],"outcome":{"winner":"X","line":[5,6,7],"reason":"line"},"ended":1798551293529451,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('al1hOxihrqsg',5,'{"id":"al1hOxihrqsg","rules":{"size":9,"k":5,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"pzqgXoxOCWFg"},{"player":"pzqgXoxOCWFg"}],"turn_at":1.9524508149333997,"creator":"pzqgXoxOCWFg","version":5,"board_version":4,"moves":[[40,0,0],[0,1,1],[41,2,2],[1,3,3]],"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798551294390919,"ended_by":0,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('zUCnLvh6NKFR',0,'{"id":"zUCnLvh6NKFR","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"pzqgXoxOCWFg"},{"bot":"hard"}],"turn_at":2.986657721350639,"creator":"pzqgXoxOCWFg","moves":[[0,0,-1],[4,1,-1]],"given":2,"assisted":true,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('ZGG4UWUsPnCZ',0,'{"id":"ZGG4UWUsPnCZ","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"pzqgXoxOCWFg"},{}],"turn_at":3.0024953893498605,"creator":"pzqgXoxOCWFg","code":"WQNQRB","language":"en"}',NULL,'WQNQRB',32503680000.0);
INSERT INTO "games" VALUES('t6Jy6m51yi3U',1,'{"id":"t6Jy6m51yi3U","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"pzqgXoxOCWFg"},{}],"turn_at":3.026488887349842,"creator":"pzqgXoxOCWFg","version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798551295457023,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('XWX5l6cRrJV5',9,'{"id":"XWX5l6cRrJV5","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"player":"pzqgXoxOCWFg","rating_change":-17},{"player":"bmoARFqUA0pA","rating_change":17}],"turn_at":3.250692091492965,"creator":"pzqgXoxOCWFg","version":9,"board_version":9,"moves":[[0,0,1],[4,2,2],[5,3,3],[6,4,4],[2,5,5],[8,6,6],[1,7,7],[7,8,8]],"outcome":{"winner":"O","line":[6,7,8],"reason":"line"},"ended":1798551295669665,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('JQZr5qw60QI5',6,'{"id":"JQZr5qw60QI5","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"misere"},"seats":[{"player":"pzqgXoxOCWFg","rating_change":-16},{"player":"bmoARFqUA0pA","rating_change":16}],"turn_at":3.401774096491863,"creator":"pzqgXoxOCWFg","version":6,"board_version":6,"moves":[[0,0,1],[4,2,2],[1,3,3],[8,4,4],[2,5,5]],"outcome":{"winner":"O","line":[0,1,2],"reason":"line"},"ended":1798551295820789,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('efPZL7Acfhn5',6,'{"id":"efPZL7Acfhn5","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"pzqgXoxOCWFg"},{"player":"bmoARFqUA0pA"}],"turn_at":3.552413526491364,"creator":"pzqgXoxOCWFg","version":6,"board_version":6,"moves":[[30,0,1],[10,2,2],[31,3,3],[13,4,4],[32,5,5]],"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('wMXUe8RH73xu',1,'{"id":"wMXUe8RH73xu","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"pzqgXoxOCWFg"},{"bot":"tricky"}],"turn_at":3.567516020491894,"creator":"pzqgXoxOCWFg","version":1,"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798551296006602,"ended_by":0,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('18Z6RclOpSHq',0,'{"id":"18Z6RclOpSHq","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"pzqgXoxOCWFg"},{"invited":"bmoARFqUA0pA"}],"turn_at":3.5988015994917077,"creator":"pzqgXoxOCWFg","code":"MQKNKJ","claim_after":86400.0,"language":"en"}',NULL,'MQKNKJ',32503680000.0);
INSERT INTO "games" VALUES('0sIICVR4oDex',1,'{"id":"0sIICVR4oDex","rules":{"size":5,"k":5,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"pzqgXoxOCWFg"},{"invited":"bmoARFqUA0pA"}],"turn_at":3.617450601492237,"creator":"pzqgXoxOCWFg","version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798551296053086,"ended_by":1,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('pNLc8yNL1qmh',1,'{"id":"pNLc8yNL1qmh","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"player":"bmoARFqUA0pA","came":false},{"bot":"hard","entrant":"u96XgnSxPVmI"}],"turn_at":3.7965015064928593,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":15.79650150649286},"version":1,"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798551296253920,"tournament":"xCKRLbW3KLVV","organiser":"pzqgXoxOCWFg","arena_ends_at":13.79650150649286,"come_by":23.29650150649286,"ended_by":0,"unrated":true}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('EH0NUlFwosM2',31,'{"id":"EH0NUlFwosM2","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"easy","thinking_ms":191,"entrant":"oXXKFlWIYbS8"},{"bot":"gentle","thinking_ms":199,"entrant":"Hg7xYAobfJWD"}],"turn_at":4.187456157673296,"clock":{"seconds":60,"increment":2,"remaining_ms":[91809,89801],"running":null,"since":4.168668147673088},"version":31,"board_version":31,"moves":[[7,0,0],[0,1,1],[4,2,2],[1,3,3],[2,4,4],[3,5,5],[8,6,6],[5,7,7],[6,8,8],[7,9,9],[4,10,10],[2,11,11],[3,12,12],[0,13,13],[1,14,14],[5,15,15],[7,16,16],[4,17,17],[8,18,18],[6,19,19],[0,20,20],[3,21,21],[5,22,22],[7,23,23],[1,24,24],[4,25,25],[8,26,26],[0,27,27],[6,28,28],[3,29,29],[7,30,30]],"outcome":{"winner":"X","line":[6,7,8],"reason":"line"},"ended":1798551296606461,"tournament":"xCKRLbW3KLVV","organiser":"pzqgXoxOCWFg","arena_ends_at":13.79650150649286,"come_by":23.29650150649286}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('heAA97EAPuFs',2,'{"id":"heAA97EAPuFs","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"medium","entrant":"ciO5HxIWogFB"},{"player":"pzqgXoxOCWFg","came":false}],"turn_at":3.8410559364929213,"clock":{"seconds":60,"increment":2,"remaining_ms":[62000,60000],"running":null,"since":15.79650150649286},"version":2,"board_version":1,"moves":[[5,0,0]],"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798551296282903,"tournament":"xCKRLbW3KLVV","organiser":"pzqgXoxOCWFg","arena_ends_at":13.79650150649286,"come_by":23.29650150649286,"ended_by":1}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('0FCnDh0AOWf4',9,'{"id":"0FCnDh0AOWf4","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"hard","thinking_ms":739,"entrant":"u96XgnSxPVmI"},{"bot":"medium","thinking_ms":43,"entrant":"ciO5HxIWogFB"}],"turn_at":6.580422994407854,"clock":{"seconds":60,"increment":2,"remaining_ms":[69261,67957],"running":null,"since":6.566117888407462},"version":9,"board_version":9,"moves":[[1,0,0],[0,1,1],[4,2,2],[7,3,3],[3,4,4],[5,5,5],[6,6,6],[8,7,7],[0,8,8]],"outcome":{"winner":"X","line":[0,3,6],"reason":"line"},"ended":1798551298999329,"tournament":"xCKRLbW3KLVV","organiser":"pzqgXoxOCWFg","arena_ends_at":13.79650150649286,"come_by":25.297745440917424}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('zUKBRbXC8SEz',7,'{"id":"zUKBRbXC8SEz","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"hard","thinking_ms":112,"entrant":"u96XgnSxPVmI"},{"bot":"easy","thinking_ms":52,"entrant":"oXXKFlWIYbS8"}],"turn_at":13.871559297964268,"clock":{"seconds":60,"increment":2,"remaining_ms":[67888,65948],"running":null,"since":13.836416420965179},"version":7,"board_version":7,"moves":[[1,0,0],[7,1,1],[0,2,2],[2,3,3],[8,4,4],[3,5,5],[4,6,6]],"outcome":{"winner":"X","line":[0,4,8],"reason":"line"},"ended":1798551306290611,"tournament":"xCKRLbW3KLVV","organiser":"pzqgXoxOCWFg","arena_ends_at":13.79650150649286,"come_by":33.207817570964835}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('UlP7oTv0EXad',29,'{"id":"UlP7oTv0EXad","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"gentle","thinking_ms":233,"entrant":"Hg7xYAobfJWD"},{"bot":"medium","thinking_ms":205,"entrant":"ciO5HxIWogFB"}],"turn_at":14.148403665227306,"clock":{"seconds":60,"increment":2,"remaining_ms":[89767,87795],"running":null,"since":14.134021073226904},"version":29,"board_version":29,"moves":[[7,0,0],[6,1,1],[2,2,2],[1,3,3],[3,4,4],[5,5,5],[8,6,6],[7,7,7],[6,8,8],[2,9,9],[4,10,10],[3,11,11],[0,12,12],[8,13,13],[5,14,14],[7,15,15],[6,16,16],[1,17,17],[4,18,18],[2,19,19],[0,20,20],[8,21,21],[5,22,22],[3,23,23],[6,24,24],[4,25,25],[7,26,26],[2,27,27],[8,28,28]],"outcome":{"winner":"X","line":[6,7,8],"reason":"line"},"ended":1798551306567404,"tournament":"xCKRLbW3KLVV","organiser":"pzqgXoxOCWFg","arena_ends_at":13.79650150649286,"come_by":33.207817570964835}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('tF9hbY4aIm88',10,'{"id":"tF9hbY4aIm88","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"easy","thinking_ms":58,"entrant":"r4J4S0eUSOnr"},{"bot":"medium","thinking_ms":73,"entrant":"4tUy23IFidhG"}],"turn_at":14.38966968722707,"clock":{"seconds":60,"increment":2,"remaining_ms":[69942,67927],"running":null,"since":14.374480876227608},"version":10,"board_version":9,"moves":[[1,0,0],[5,1,1],[3,2,2],[7,3,3],[8,4,4],[6,5,5],[4,6,6],[0,7,7],[2,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798551306808566,"tournament":"KSVZ3pnrTaHe","organiser":"pzqgXoxOCWFg","next_in_pairing":"qUKJXvf9lbBf"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('qUKJXvf9lbBf',7,'{"id":"qUKJXvf9lbBf","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":48,"entrant":"4tUy23IFidhG"},{"bot":"easy","thinking_ms":43,"entrant":"r4J4S0eUSOnr"}],"turn_at":14.483253421227346,"clock":{"seconds":60,"increment":2,"remaining_ms":[67952,65957],"running":null,"since":14.475443758226902},"version":7,"board_version":7,"moves":[[7,0,0],[2,1,1],[1,2,2],[4,3,3],[6,4,4],[3,5,5],[8,6,6]],"outcome":{"winner":"X","line":[6,7,8],"reason":"line"},"ended":1798551306902203,"tournament":"KSVZ3pnrTaHe","organiser":"pzqgXoxOCWFg"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('J1dLXyvYAw3F',8,'{"id":"J1dLXyvYAw3F","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"hard","thinking_ms":69,"entrant":"pcHdvbtsZgXJ"},{"bot":"medium","thinking_ms":13,"entrant":"4tUy23IFidhG"}],"turn_at":14.576483185228426,"clock":{"seconds":60,"increment":2,"remaining_ms":[67931,65987],"running":null,"since":14.56220771122753},"version":8,"board_version":7,"moves":[[0,0,0],[5,1,1],[4,2,2],[8,3,3],[2,4,4],[6,5,5],[1,6,6]],"outcome":{"winner":"X","line":[0,1,2],"reason":"line"},"ended":1798551306995372,"tournament":"KSVZ3pnrTaHe","organiser":"pzqgXoxOCWFg","next_in_pairing":"SK8dsBbT7w6R"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('SK8dsBbT7w6R',9,'{"id":"SK8dsBbT7w6R","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":35,"entrant":"4tUy23IFidhG"},{"bot":"hard","thinking_ms":23,"entrant":"pcHdvbtsZgXJ"}],"turn_at":14.639077071227803,"clock":{"seconds":60,"increment":2,"remaining_ms":[69965,67977],"running":null,"since":14.63417388122798},"version":9,"board_version":9,"moves":[[5,0,0],[4,1,1],[8,2,2],[2,3,3],[6,4,4],[7,5,5],[1,6,6],[0,7,7],[3,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798551307057925,"tournament":"KSVZ3pnrTaHe","organiser":"pzqgXoxOCWFg"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('nCExAK7mjx4j',0,'{"id":"nCExAK7mjx4j","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"bmoARFqUA0pA","came":false},{"player":"pzqgXoxOCWFg","came":false}],"turn_at":14.686056878226736,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":0,"since":26.686056878226736},"tournament":"ZgLlIbdadP4z","organiser":"pzqgXoxOCWFg"}',8.66860568782267364423e+01,NULL,NULL);
CREATE TABLE handoffs (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "handoffs" VALUES('32a72c508fbb37060249859b73104e655fca0a3d47d42b889189254a0e26ea6c','pzqgXoxOCWFg',9e999);
CREATE TABLE inbox (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created DOUBLE NOT NULL, sender TEXT, 
	PRIMARY KEY (game, player, kind), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "inbox" VALUES('ws4fbdecPC6y','pzqgXoxOCWFg','result',1.79855129312446141245e+09,NULL);
INSERT INTO "inbox" VALUES('lzOcHi8jzUYg','pzqgXoxOCWFg','result',1.79855129339913415911e+09,NULL);
INSERT INTO "inbox" VALUES('XWX5l6cRrJV5','pzqgXoxOCWFg','result',1.79855129567026400571e+09,NULL);
INSERT INTO "inbox" VALUES('JQZr5qw60QI5','bmoARFqUA0pA','result',1.79855129582142138485e+09,NULL);
INSERT INTO "inbox" VALUES('18Z6RclOpSHq','bmoARFqUA0pA','challenge',1.79855129601959729196e+09,'pzqgXoxOCWFg');
INSERT INTO "inbox" VALUES('0sIICVR4oDex','pzqgXoxOCWFg','notice',1.79855129605341768268e+09,NULL);
INSERT INTO "inbox" VALUES('pNLc8yNL1qmh','bmoARFqUA0pA','result',1.79855129625469064712e+09,NULL);
INSERT INTO "inbox" VALUES('heAA97EAPuFs','pzqgXoxOCWFg','notice',1.79855129628334927554e+09,NULL);
CREATE TABLE keys (
	name TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "keys" VALUES('passcode','97a1a8e674516ddccc40f54cfd89d37a3caa668b659218b4c72ba616942ab383');
INSERT INTO "keys" VALUES('push','3bhyQMDZE0BH2VqgNshGHUiaqeOUR4Mt7G_rAUd00kc');
CREATE TABLE open_games (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	address TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "open_games" VALUES('l4EodtBwVwq1','pzqgXoxOCWFg','127.0.0.1',1.79855129314309334755e+09);
INSERT INTO "open_games" VALUES('vR5ZPLAwx2Kn','pzqgXoxOCWFg','127.0.0.1',1.79855129323318076129e+09);
INSERT INTO "open_games" VALUES('zUCnLvh6NKFR','pzqgXoxOCWFg','127.0.0.1',1.79855129540572810167e+09);
INSERT INTO "open_games" VALUES('ZGG4UWUsPnCZ','pzqgXoxOCWFg','127.0.0.1',1.79855129542148828511e+09);
INSERT INTO "open_games" VALUES('efPZL7Acfhn5','pzqgXoxOCWFg','127.0.0.1',1.79855129584634065628e+09);
INSERT INTO "open_games" VALUES('18Z6RclOpSHq','pzqgXoxOCWFg','127.0.0.1',1.79855129601969194411e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	rating INTEGER, 
	career TEXT NOT NULL, 
	guest_since DOUBLE, puzzles TEXT, hidden_name TEXT, language TEXT DEFAULT 'en' NOT NULL, name_locked INTEGER DEFAULT '0' NOT NULL, listed INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('pzqgXoxOCWFg','Ada',1182,'{"records":{"people":{"win":1,"draw":1,"loss":2},"tricky":{"win":0,"draw":0,"loss":1}},"ratings":[1200,1216,1215,1198,1182],"ladders":[{"rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"records":{"tricky":{"win":0,"draw":0,"loss":1}},"clears":{}}]}',NULL,'{"solved":["cd7ec4f9","a5ce4689","2c4e5ad5","6a5422fa"],"last_day":"2026-12-29","run":1,"best_run":1,"timezone":"UTC"}',NULL,'en',0,1);
INSERT INTO "players" VALUES('bmoARFqUA0pA','Björn',1218,'{"records":{"people":{"win":2,"draw":1,"loss":2}},"ratings":[1200,1184,1185,1202,1218],"ladders":[]}',NULL,NULL,NULL,'en',0,0);
CREATE TABLE reviews (
	game TEXT NOT NULL, 
	board_version INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	claimed_at DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('0BeXsBM2O0f9',5,'{"findings":[{"value":"win","proved":{"win":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],"draw":[],"loss":[]},"fastest":[5,6,9,10],"suggested":10,"chance":1.0},{"value":"loss","proved":{"loss":[0,1,2,3,4,6,7,8,9,10,11,12,13,14,15]},"fastest":[],"suggested":6,"chance":0.0},{"value":"win","proved":{"win":[1,2,4,6,7,8,9,10,11,13,14,15],"draw":[],"loss":[3,12]},"fastest":[6,9],"suggested":9,"chance":1.0},{"value":"loss","proved":{"loss":[1,2,3,4,7,8,9,10,11,12,13,14,15]},"fastest":[],"suggested":4,"chance":0.0},{"value":"win","proved":{"win":[7,8],"draw":[],"loss":[1,2,3,9,10,11,12,13,14,15]},"fastest":[7],"suggested":7,"chance":1.0},{"value":"loss","proved":{},"fastest":[],"suggested":null,"chance":0.0}],"turned":1}',1.87040145693208614829e+00);
INSERT INTO "reviews" VALUES('al1hOxihrqsg',4,'{"findings":[{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":40,"chance":0.493},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":48,"chance":0.433},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":50,"chance":0.754},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":39,"chance":0.222},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":39,"chance":0.882}],"turned":null}',2.91462731435058230999e+00);
CREATE TABLE seats (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	ended BIGINT, 
	PRIMARY KEY (game, player), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('FVOl2Zerh4j4','pzqgXoxOCWFg',5.05662341996867326088e-01,1798551292900858);
INSERT INTO "seats" VALUES('FVOl2Zerh4j4','bmoARFqUA0pA',5.18361562997597502544e-01,1798551292900858);
INSERT INTO "seats" VALUES('ws4fbdecPC6y','bmoARFqUA0pA',6.96584641997105791233e-01,1798551293115508);
INSERT INTO "seats" VALUES('ws4fbdecPC6y','pzqgXoxOCWFg',6.71435893997113453224e-01,1798551293115508);
INSERT INTO "seats" VALUES('l4EodtBwVwq1','pzqgXoxOCWFg',7.95564660997115424834e-01,NULL);
INSERT INTO "seats" VALUES('l4EodtBwVwq1','bmoARFqUA0pA',7.78487154997492325492e-01,NULL);
INSERT INTO "seats" VALUES('vR5ZPLAwx2Kn','pzqgXoxOCWFg',8.75072663997343624942e-01,NULL);
INSERT INTO "seats" VALUES('lzOcHi8jzUYg','pzqgXoxOCWFg',0.957459042996561,1798551293398206);
INSERT INTO "seats" VALUES('lzOcHi8jzUYg','bmoARFqUA0pA',9.79108881996580748818e-01,1798551293398206);
INSERT INTO "seats" VALUES('0BeXsBM2O0f9','pzqgXoxOCWFg',1.11051878993203,1798551293529451);
INSERT INTO "seats" VALUES('al1hOxihrqsg','pzqgXoxOCWFg',1.97203856093256035819e+00,1798551294390919);
INSERT INTO "seats" VALUES('zUCnLvh6NKFR','pzqgXoxOCWFg',2.98665772135063889436e+00,NULL);
INSERT INTO "seats" VALUES('ZGG4UWUsPnCZ','pzqgXoxOCWFg',3.00249538934986048843e+00,NULL);
INSERT INTO "seats" VALUES('XWX5l6cRrJV5','pzqgXoxOCWFg',3.23460939849246642552e+00,1798551295669665);
INSERT INTO "seats" VALUES('XWX5l6cRrJV5','bmoARFqUA0pA',3.25069209149296511895e+00,1798551295669665);
INSERT INTO "seats" VALUES('JQZr5qw60QI5','pzqgXoxOCWFg',3.40177409649186301976e+00,1798551295820789);
INSERT INTO "seats" VALUES('JQZr5qw60QI5','bmoARFqUA0pA',3.3779242354921734659e+00,1798551295820789);
INSERT INTO "seats" VALUES('efPZL7Acfhn5','pzqgXoxOCWFg',3.55241352649136388208e+00,NULL);
INSERT INTO "seats" VALUES('efPZL7Acfhn5','bmoARFqUA0pA',3.52784367849199043121e+00,NULL);
INSERT INTO "seats" VALUES('wMXUe8RH73xu','pzqgXoxOCWFg',3.58775923749271896667e+00,1798551296006602);
INSERT INTO "seats" VALUES('18Z6RclOpSHq','pzqgXoxOCWFg',3.5988015994917077478e+00,NULL);
INSERT INTO "seats" VALUES('pNLc8yNL1qmh','bmoARFqUA0pA',3.79650150649285933468e+00,1798551296253920);
INSERT INTO "seats" VALUES('nCExAK7mjx4j','bmoARFqUA0pA',1.4686056878226736444e+01,NULL);
INSERT INTO "seats" VALUES('nCExAK7mjx4j','pzqgXoxOCWFg',1.4686056878226736444e+01,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('2v5lYpL6I7hc',1.40725983912270748987e+01);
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
INSERT INTO "subscriptions" VALUES('MQsPr0gO83QK','pzqgXoxOCWFg','151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','http://127.0.0.1:46203/to/eeb615156efed8dd380b3e08cdc9f577','{"p256dh":"BAgrRZxUfYokp6vFE-KgryQKVuPhorx2XjnzdxoWYMpErvusxkvPcVhUpz9P1P6rOsnf4KDYeKEl0GvvbfW7Flw","auth":"dGhlIGZpcnN0IHBsYXllcg"}','en','https://127.0.0.1:33409',1.79855130727957296366e+09);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','pzqgXoxOCWFg');
INSERT INTO "tokens" VALUES('e524ef300c43795f68106c09c3eda07f78711969d980d825d3a741d2c6f90ab7','bmoARFqUA0pA');
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('xCKRLbW3KLVV',19,'{"id":"xCKRLbW3KLVV","creator":"pzqgXoxOCWFg","name":"Tournament","format":"arena","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":19,"status":"finished","entrants":[{"id":"bmoARFqUA0pA","joined":5,"status":"removed"},{"id":"u96XgnSxPVmI","bot":"hard","joined":0},{"id":"oXXKFlWIYbS8","bot":"easy","joined":1},{"id":"Hg7xYAobfJWD","bot":"gentle","joined":2},{"id":"ciO5HxIWogFB","bot":"medium","joined":3},{"id":"pzqgXoxOCWFg","joined":4,"status":"paused"}],"rounds":[],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[0,5],"withdrawn":[],"removed":[0]},"arena":{"seconds":10,"ends_at":null,"wave_at":15.707817570964835,"is_anyone_free":false,"round_count":3,"runners":[{"standing":{"seed":0,"points":0.0,"wins":0,"draws":0,"losses":1,"thinking_ms":0,"tie_break":null},"rating":1218,"free_since":3.8341459924922674,"last_opponent":1,"lean":1,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":1,"points":3.0,"wins":3,"draws":0,"losses":0,"thinking_ms":851,"tie_break":null},"rating":1200,"free_since":13.874748253963844,"last_opponent":2,"lean":1,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":2,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":243,"tie_break":null},"rating":1200,"free_since":13.874748253963844,"last_opponent":1,"lean":0,"was_x":false,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":3,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":432,"tie_break":null},"rating":1200,"free_since":14.149625945226944,"last_opponent":4,"lean":0,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":4,"points":0.0,"wins":0,"draws":0,"losses":2,"thinking_ms":248,"tie_break":null},"rating":1200,"free_since":14.149625945226944,"last_opponent":3,"lean":-2,"was_x":false,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":5,"points":0.0,"wins":0,"draws":0,"losses":0,"thinking_ms":0,"tie_break":null},"rating":1182,"free_since":3.7965015064928593,"last_opponent":null,"lean":0,"was_x":false,"barred_until":33.86333620849291,"must_be_x":false}],"stand_ins":[],"bouts":[],"latest":[[0,0,{"first":0,"second":1,"results":[{"x":0,"o":1,"winner":1,"x_ms":0,"o_ms":0,"forfeit":false,"withdrawn":[0],"unmoved":[0,1]}],"games":["pNLc8yNL1qmh"],"stand_in":null},null],[0,1,{"first":2,"second":3,"results":[{"x":2,"o":3,"winner":2,"x_ms":191,"o_ms":199,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["EH0NUlFwosM2"],"stand_in":null},null],[1,0,{"first":1,"second":4,"results":[{"x":1,"o":4,"winner":1,"x_ms":739,"o_ms":43,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["0FCnDh0AOWf4"],"stand_in":null},null],[2,0,{"first":1,"second":2,"results":[{"x":1,"o":2,"winner":1,"x_ms":112,"o_ms":52,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["zUKBRbXC8SEz"],"stand_in":null},null],[2,1,{"first":3,"second":4,"results":[{"x":3,"o":4,"winner":3,"x_ms":233,"o_ms":205,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["UlP7oTv0EXad"],"stand_in":null},null]],"timed_games":0,"timed_seconds":0.0}}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('KSVZ3pnrTaHe',8,'{"id":"KSVZ3pnrTaHe","creator":"pzqgXoxOCWFg","name":"Tournament","format":"knockout","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":8,"status":"finished","entrants":[{"id":"pcHdvbtsZgXJ","bot":"hard","joined":0},{"id":"r4J4S0eUSOnr","bot":"easy","joined":1},{"id":"4tUy23IFidhG","bot":"medium","joined":2}],"rounds":[[{"first":0,"second":null,"results":[],"games":[],"stand_in":null},{"first":1,"second":2,"results":[{"x":1,"o":2,"winner":null,"x_ms":58,"o_ms":73,"forfeit":false,"withdrawn":[],"unmoved":[]},{"x":2,"o":1,"winner":2,"x_ms":48,"o_ms":43,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["tF9hbY4aIm88","qUKJXvf9lbBf"],"stand_in":null}],[{"first":0,"second":2,"results":[{"x":0,"o":2,"winner":0,"x_ms":69,"o_ms":13,"forfeit":false,"withdrawn":[],"unmoved":[]},{"x":2,"o":0,"winner":null,"x_ms":35,"o_ms":23,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["J1dLXyvYAw3F","SK8dsBbT7w6R"],"stand_in":null}]],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[],"withdrawn":[],"removed":[]},"arena":null}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('ZgLlIbdadP4z',3,'{"id":"ZgLlIbdadP4z","creator":"pzqgXoxOCWFg","name":"Tournament","format":"round_robin","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":"XBMZT","version":3,"status":"playing","entrants":[{"id":"bmoARFqUA0pA","joined":1},{"id":"pzqgXoxOCWFg","joined":0}],"rounds":[[{"first":0,"second":1,"results":[],"games":["nCExAK7mjx4j"],"stand_in":null}]],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[0,1],"withdrawn":[],"removed":[]},"arena":null}',NULL,'XBMZT',NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	beat DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79855130649119758609e+09,1.79855129241866469385e+09);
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
CREATE INDEX ix_open_games_address ON open_games (address);
CREATE INDEX ix_open_games_player ON open_games (player);
CREATE INDEX ix_sockets_room ON sockets (room);
CREATE INDEX ix_entrants_active ON entrants (id, active);
CREATE INDEX ix_players_leaders ON players (rating, id, name, listed) WHERE listed = 1;
CREATE INDEX ix_inbox_latest ON inbox (player, created);
CREATE INDEX ix_subscriptions_token ON subscriptions (token);
CREATE UNIQUE INDEX ix_subscriptions_endpoint ON subscriptions (endpoint);
CREATE INDEX ix_subscriptions_player ON subscriptions (player);
CREATE INDEX ix_alerts_player ON alerts (player);
CREATE INDEX ix_alerts_due_at ON alerts (due_at);
CREATE INDEX ix_asks_player ON asks (player);
COMMIT;
