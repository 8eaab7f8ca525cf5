--- A server goes on with the database of each earlier release, and leaves a later one's alone.
local copy = require("host.base.copy")
local kept = require("support.kept")
local sqlite = require("luamino.sqlite")
local store = require("host.server.roles.store")
local t = require("support.test")

local function run(sql)
  local database <close> = assert(sqlite.open(t.home .. "/server.sqlite"))
  return assert(database:run(sql))
end

--- Returns a function that saves a row again under another id, and gives the store's problem.
local function start(row)
  local exchange = store({ place = t.home .. "/server.sqlite", worker = "" })
  return function(id)
    return exchange({ results = { copy(row, { id = id }) } }).problem
  end
end

for _, release in ipairs(kept.releases("server.sqlite")) do
  release.test("a result is added to those of %s", function(expected)
    local old = expected.online.rows[1]
    t.equal(start(old)("new"), nil)
    local rows = run("SELECT * FROM results ORDER BY rowid")
    kept.assert_holds(rows, { old, copy(old, { id = "new" }) }, "the row")
  end)

  release.test("nothing is written once a later release has upgraded %s's", function(expected)
    local running = start(expected.online.rows[1])
    t.equal(running("before"), nil)
    run("UPDATE luamino SET version = version + 1000")
    local bytes = t.read(t.home .. "/server.sqlite")
    t.contains(running("after"), "newer version of Luamino")
    t.contains(start(expected.online.rows[1])("after"), "newer version of Luamino")
    assert(t.read(t.home .. "/server.sqlite") == bytes, "the file has changed")
  end)
end
