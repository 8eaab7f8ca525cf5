--- Whose an id is when a mod and the shipped rules both have it, and what a mod's name gives away.
local Session = require("host.game.session")
local catalog = require("host.catalog")
local category = require("host.replay.category")
local core = require("luamino.core")
local folders = require("host.base.folders")
local mods = require("support.mods")
local msgpack = require("host.base.msgpack")
local replays = require("host.replay")
local reserved_ids = require("host.mods.reserved_ids")
local rules = require("host.online.rules")
local suited = require("host.play.suited_bot")
local t = require("support.test")

local function open(setup)
  setup.seed = 1
  local session = Session.new(setup)
  t.defer(function()
    session:close()
  end)
  return session
end

local function ids_of(kind, pattern)
  local found = {}
  for _, listing in ipairs((catalog.list(kind))) do
    if listing.id:find(pattern) then found[listing.id] = listing.script end
  end
  return found
end

t.test("an installed mod keeps an id that was shipped later, and no other", function()
  mods.scoring("home/mods/blitz.lua", 7)
  mods.scoring("home/mods/zen.lua", 8)
  mods.scoring("home/mods/tower/main.lua", 9)
  mods.write("home/mods/user.lua", "mode", 'extends = "blitz"')
  local expected = { blitz = 7, user = 7, ["luamino/blitz"] = 0, zen = 0, tower = 9 }
  for id, score in pairs(expected) do
    t.equal(mods.sim(id).score, score, id)
  end
  t.equal(ids_of("mode", "blitz"), {
    blitz = "blitz/blitz.lua",
    ["luamino/blitz"] = "luamino/modes/blitz.lua",
  })
  t.equal(mods.sim("zen_endless").score, 0, "a shipped mode extends what it always did")
end)

t.test("a mod of another kind, or a folder, is still what its name plays", function()
  local body = "on_start = function(game) game.score = 7 end"
  mods.write("home/mods/blitz.lua", "modifier", body)
  mods.write("home/mods/drift.lua", "modifier", body)
  mods.scoring("sweep/main.lua", 7)
  for _, id in ipairs({ "blitz", "drift", "sweep" }) do
    t.equal(mods.sim(id).score, 7, id)
  end
end)

t.test("a namesake that is not used stays out of the game, even if it is broken", function()
  local before = category(open({ mode = "zen", randomizer = "pairs", rotation = "trs" }))
  mods.write("home/mods/pairs.lua", "mode")
  t.write("home/mods/pack/lib/pairs.lua", "error()")
  mods.write("home/mods/trs.lua", "rotation", 'extends = "trs"')
  t.equal(category(open({ mode = "zen", randomizer = "pairs", rotation = "luamino/trs" })), before)
  local own = category(open({ mode = "zen", randomizer = "pairs", rotation = "trs" }))
  t.equal(own.variant, before.variant)
  assert(own.rules ~= before.rules)
  mods.write("home/mods/blitz.lua", "mode", "gravity = ,")
  t.contains(mods.run(1, "sim", "blitz"), "blitz.lua:2:")
end)

t.test("what Luamino chooses by itself is still the shipped one", function()
  mods.write("home/mods/general.lua", "bot", "think = function() end")
  mods.write("home/mods/race.lua", "match", 'extends = "versus"')
  mods.write("home/mods/coop.lua", "match", 'extends = "versus"')
  t.equal(suited({ mode = "jellies" }, nil, 1), "luamino/general")
  local packed = rules.pack({ mode = "zen" })
  t.equal({ packed.setup.match, packed.files }, { "luamino/race" })
  t.equal(catalog.match_of(catalog.load("mode", "tandem")), "luamino/coop")
end)

t.test("the reserved ids never grow, and each is shipped", function()
  local count = 0
  for _, listing in ipairs((catalog.list())) do
    count = count + (reserved_ids.has(listing.kind, listing.id) and 1 or 0)
  end
  t.equal(count, 86)
end)

t.test("a mod's name may end as the key of a namesake does", function()
  mods.write("one/c~2/main.lua", "mode")
  mods.write("one/d/main.lua", "mode")
  mods.write("two/d/main.lua", "mode")
  for path, title in pairs({ ["one/c~2"] = "c~2", ["one/d"] = "d", ["two/d"] = "d" }) do
    t.equal(open({ mode = t.folder .. "/" .. path }).info.title, title)
  end
end)

t.test(
  "scripts in the home folder do not give the user's name away, and keep their bests",
  function()
    local home = folders.home
    t.defer(function()
      folders.home = home
    end)
    folders.home = t.folder .. "/annabel"
    local mode, with = mods.write("annabel/a.lua", "mode"), mods.write("annabel/b.lua", "modifier")
    local session = open({ mode = mode, with = { with } })
    local packed = rules.pack({ mode = mode, with = { with } })
    local files = require("host.online.archive").unpack(packed.files)
    local replay = replays.of(session)
    t.equal(msgpack.encode({ replay, packed.setup, files }):find("annabel"), nil)
    local texts = { t.read(mode), t.read(with) }
    local released = msgpack.encode({ "annabel/a", "with=@annabel/b.lua", "score", texts })
    t.equal(replay.about.rules, ("%016x"):format(core.hash(released)))
  end
)

t.test("a mod that is played by its path, and then installed, records under its name", function()
  mods.write("work/rain/wet.lua", "mode")
  mods.write("work/rain/cold.lua", "modifier")
  local by_path = category(open({ mode = t.folder .. "/work/rain/./wet.lua" }))
  t.shell("mkdir -p home/mods && cp -r work/rain home/mods")
  t.equal(category(open({ mode = "wet" })), by_path)
  t.equal(by_path.id, "rain/wet")
  local with = { t.folder .. "/home/mods/rain/cold.lua" }
  t.equal(category(open({ mode = "zen", with = with })).variant, "with=@rain/cold.lua")
end)

t.test("two installed mods of one name keep their records apart", function()
  mods.write("home/mods/twin/twin.lua", "mode")
  local path = mods.write("home/mods/twin.lua", "mode")
  t.equal(category(open({ mode = path })).id, "twin~2/twin")
end)

t.test(
  "a script that is given by its path has all of the mod whose manifest is above it",
  function()
    mods.write("farm/modes/sow.lua", "mode", 'extends = "base"')
    mods.scoring("farm/lib/base.lua", 7)
    t.contains(mods.run(1, "sim", "farm/modes/sow.lua"), "unknown mode 'base'", "put a mod.json")
    t.write("farm/mod.json", "{}")
    local state = mods.sim("farm/modes/sow.lua")
    t.equal({ state.mode, state.score }, { "sow", 7 })
    t.contains(mods.shell("cd farm/modes && luamino sim sow.lua").out, '"score":7')
    t.write("farm/lib/base.lua", "error('late')")
    t.contains(mods.run(1, "sim", "farm/modes/sow.lua"), "farm/lib/base.lua:1: late")
  end
)

t.test("a manifest does not make the home folder a mod", function()
  t.posix_only()
  t.write("ann/mod.json", "{}")
  mods.write("ann/games/a.lua", "mode", 'extends = "private"')
  mods.write("ann/private.lua", "mode")
  local done = mods.shell('export HOME="$PWD/ann"; luamino sim ann/games/a.lua')
  t.contains(done.err, "unknown mode 'private'")
end)
