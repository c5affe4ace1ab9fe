// `node server.js [FOLDER]` keeps games in FOLDER with FlatFile, or in memory without one.

const { FlatFile, Server } = require("boardgame.io/server");
const game = require("./game.js");

async function serve(dir) {
  const server = Server({ games: [game], origins: false, db: dir && new FlatFile({ dir }) });
  // `port` is passed to Node's `listen` as it is, which is the only way to name a host.
  const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0, backlog: 4096 } });
  console.log(`boardgame.io is ready at http://127.0.0.1:${appServer.address().port}`);
}

serve(process.argv[2]);
