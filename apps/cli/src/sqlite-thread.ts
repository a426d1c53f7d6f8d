// The thread of `xq serve`'s SQLite database. The server looks for it beside its own code.
import '@xq/server/sqlite-thread';
