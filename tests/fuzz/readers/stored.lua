--- The readers of files that programs write. Each gives a fault, or a result that can be used.
local Mod = require("host.mods.mod")
local Scratch = require("bench.support.scratch")
local Session = require("host.game.session")
local fault = require("host.base.fault")
local folders = require("host.base.folders")
local format = require("host.replay.format")
local json = require("host.base.json")
local manifest = require("host.mods.manifest")
local menu_choices = require("host.settings.menu_choices")
local msgpack = require("host.base.msgpack")
local on_close = require("host.base.on_close")
local records = require("host.records")
local replays = require("host.replay")
local saves = require("host.saves")
local scratch_file = require("fuzz.scratch_file")
local tetrio = require("host.replay.tetrio")
local tetrio_file = require("host.replay.tetrio.file")
local ttr = require("support.ttr")
local vary = require("fuzz.vary")
local zip = require("bench.support.zip")
local zstd = require("luamino.zstd")

local readers = {}

--- In ticks. Longer games are only read, which keeps the fuzzer quick.
local LONGEST = 1 << 18

local function try_replay(file)
  local ok, replay = fault.catch(format.decode, file, "fuzz", { torn = #file % 2 == 0 })
  format.why_foreign(file)
  if not ok then return false end
  local again = format.decode(format.START .. format.part(replay, 1), "again")
  local before, after = { replay.inputs, replay.checks }, { again.inputs, again.checks }
  assert(msgpack.encode(before) == msgpack.encode(after), "the replay changed")
  return replay
end

--- The bytes are tried as a file, and as the contents of a journal's parts, since a checksum guards
--- those.
readers.replay = {
  try = function(bytes)
    local is_file = try_replay(bytes)
    return try_replay(format.START .. zstd.compress(bytes, 1):rep(1 + #bytes % 2)) or is_file
  end,
}

local function short_game(setup)
  local session <close> = Session.new(setup)
  for i, key in ipairs({ "left", "hard", "cw" }) do
    session:input(i * 9000, key, true)
  end
  local replay, state = replays.capture(session), session:state()
  replay.played_at, replay.result = 1e9 // 1 | 0, replays.result(state, 0.5)
  return replay
end

local SETUPS = {
  { mode = "sprint", seed = 1, with = { "big" }, handling = { das = 5 }, queue = { "T" } },
  { mode = "zen", seed = 1, match = "versus", players = { { name = "a" }, {} }, rounds = 1 },
}

local scripts, played = {}, {}

--- Whether a game of this kind is yet to be played. Most changes leave the kind as it was, and
--- playing takes a hundred times as long as reading.
local function is_new(kind)
  local key = msgpack.encode(kind)
  played[key] = (played[key] or 0) + 1
  return played[key] == 1
end

--- A replay whose fields are changed, and which is then played.
readers.replay_fields = vary.target(#SETUPS, function(number)
  local part = msgpack.decode((zstd.decompress(format.part(short_game(SETUPS[number]), 1), 1, 1e7)))
  scripts[number], part.sources = part.sources, { ["a\0b"] = { "c" } }
  return part
end, function(part, number)
  local replay = try_replay(format.START .. zstd.compress(msgpack.encode(part), 1))
  if not replay or replay.time > LONGEST then return false end
  if not is_new({ replay.setup, replay.entries, replay.api, replay.inputs }) then return true end
  replay.sources = scripts[number]
  replays.fresh_setup(replay.setup)
  debug.sethook()
  return fault.catch(function()
    local session <close> = replays.verify(replay)
    json.encode({ session:state(), session:view() })
  end)
end)

local function try_tetrio(bytes)
  local ok, game = fault.catch(tetrio_file.read, bytes)
  if not ok or game.time > LONGEST or not is_new({ game.setup, game.claim }) then return ok end
  debug.sethook()
  local written = format.START .. format.part(tetrio.convert(bytes), 1)
  replays.verify((format.decode(written, "the import"))):close()
  return true
end

readers.tetrio = vary.target(2, function(number)
  local options = { handling = { das = 6, arr = 0, sdf = 41 }, g = 0.02, kickset = "SRS+" }
  local game = { old = number == 1, keys = "0 ^left 2.5 -left 4 hard", options = options }
  local root = assert(json.decode(ttr.text(game)))
  if root.data then root.data.events[#root.data.events].data.export.game.board = { { "t" } } end
  return root
end, function(root)
  return try_tetrio(json.encode(root))
end)

readers.tetrio_text = { samples = { '{"replay":{"rounds":[]}}' }, try = try_tetrio }

--- Gives the folders of a new player until it is closed.
local function new_home()
  local config, data, scratch = folders.config, folders.data, Scratch.new()
  folders.config, folders.data = scratch.path, scratch.path
  return on_close(function()
    folders.config, folders.data = config, data
    Scratch.remove(scratch.path)
  end)
end

local SAVES_START, MODE = "Luamino saves 1\n", 'return { kind = "mode" }'

readers.saves = vary.target(1, function()
  local _ <close> = new_home()
  local replay = short_game(SETUPS[1])
  replay.sources = { ["a\0b"] = { "c" } }
  records.add("game", replay)
  scratch_file("settings.txt", "das = 5 ms")
  scratch_file("mods/a/main.lua", MODE)
  scratch_file("mods_off/b.lua", MODE)
  menu_choices.file():keep("modes", { zen = { favourite = true, options = { a = 1 } } })
  local path = scratch_file("all.saves", "")
  saves.export(path)
  local file <close> = assert(io.open(path, "rb"))
  local saved = msgpack.decode((zstd.decompress(file:read("a"), #SAVES_START + 1, 1e7)))
  saved.unfinished["1-2-3-a"] = format.START .. format.part(replay, 1)
  saved.records.progress[1] = { mode = "luamino/academy", name = "stars:a", value = "\3" }
  saved.items.work.custom.a = { mode = "zen", with = {} }
  return saved
end, function(saved)
  local _ <close> = new_home()
  local path = scratch_file("all.saves", SAVES_START .. zstd.compress(msgpack.encode(saved), 1))
  if not fault.catch(saves.import, path) then return false end
  for _, game in ipairs(records.games({ count = 9 })) do
    fault.catch(records.replay, game.id)
  end
  records.categories()
  require("host.records.journals").list()
  return true
end)

readers.menu_choices = vary.among({
  {
    version = 1,
    modes = { a = { played = 1, options = { b = 2 } } },
    screens = { c = { speed = 1 } },
  },
}, function(all)
  scratch_file("menu.choices", msgpack.encode(all))
  local file = menu_choices.file()
  return fault.catch(file.load, file) and fault.catch(file.keep, file, "modes", { d = {} })
end)

local PICTURE = "\x89PNG\r\n\26\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1"
local MANIFEST = '{ "title": "A", "version": "1",\n"picture": "./art/../A.png" }'

local function try_mod(bytes)
  local path = scratch_file("mod.zip", bytes)
  local mod = Mod.new("zip", path, path, "mod")
  for _, name in ipairs(mod:paths() or {}) do
    assert(not ("/" .. name):find("/%.") and not name:find("[\\:]"), "a path leaves the mod")
    mod:read(mod:spelling_of(name:upper()), 1000)
  end
  local ok, about = fault.catch(manifest.read, mod)
  return ok and about.picture
end

readers.zip = {
  samples = { zip({ { "a/mod.json", MANIFEST }, { "a\\a.png", PICTURE }, { "./a/b.lua", MODE } }) },
  try = try_mod,
}

readers.mod_json = {
  samples = { MANIFEST, '{ "format": 1, "author": "", "description": "a" }', '{ "titel": 1 }' },
  try = function(bytes)
    local mod = require("host.mods.packed")("mod", { ["mod.json"] = bytes, ["a.png"] = PICTURE })
    return fault.catch(manifest.read, mod)
  end,
}

return readers
