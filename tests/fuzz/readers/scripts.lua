--- The readers of what scripts hold: the schemas of definitions, and the small languages in them.
local Sources = require("host.sandbox.sources")
local catalog = require("host.catalog")
local core = require("luamino.core")
local fault = require("host.base.fault")
local glsl = require("engine.canvas.glsl")
local kick_text = require("engine.pieces.kick_text")
local music = require("host.music")
local resolve = require("host.mods.resolve")
local sandboxes = require("host.sandbox")
local scratch_file = require("fuzz.scratch_file")
local source_lines = require("host.sandbox.source_lines")
local vary = require("fuzz.vary")
local word_failure = require("host.sandbox.errors")

local readers = {}

readers.kick_text = {
  samples = { "Test 1\n0→R | (0, 0) (−1, +2) -- a\nhalf: none\nL=>0 (1,1); (2,2)\nall (0,0)" },
  try = function(bytes)
    local place = { problems = {} }
    function place.at()
      return place
    end
    function place:report(format, ...)
      table.insert(self.problems, format:format(...))
    end
    kick_text.read(bytes, place, function(turn, offsets)
      assert(turn == "all" or turn:find("^[0-7]>[0-7]$"), turn)
      core.kicks(offsets)
    end)
    return not place.problems[1]
  end,
}

readers.shader = {
  samples = {
    [[uniform vec2 a, b; const int N = 4; /* c */ float f(float x) { return x * time; } // d
    vec3 paint(vec2 at) { for (int i = 0; i <= N; i++) { at.x += f(1.0); } return vec3(at, 0); }]],
  },
  try = function(bytes)
    local shader, problem, line = glsl.check(bytes)
    if not shader then return not assert(problem and math.type(line)) end
    local loops = shader.code:gsub("for%s*%(int luamino_", "")
    assert(not loops:find("%f[%a_]for%f[^%w_]") or loops:find("%dfor"), "a loop is unbounded")
    return true
  end,
}

--- A script's text is read to place an error in it, and by `check` for its globals.
readers.script_text = {
  samples = {
    'local a = { b = [=[\nx]=], ["c"] = { 1, f(2) } } --[[ d ]]\nreturn os.x, require("e")',
  },
  try = function(bytes)
    for _, path in ipairs({ { "b" }, { "c", 2 }, { "b", "x y" } }) do
      assert(source_lines(bytes)(path) >= 1)
    end
    local compiles, problem = load(bytes, "@a/b.lua", "t")
    if compiles then return require("host.check.bytecode").globals(bytes) end
    word_failure(problem, nil, nil, { sources = Sources.new({ ["script\0a/b.lua"] = { bytes } }) })
  end,
}

local function as_source(value)
  if type(value) ~= "table" then return ("%q"):format(value) end
  local fields = {}
  for key, item in pairs(value) do
    fields[#fields + 1] = ("[%q] = %s"):format(key, as_source(item))
  end
  return "{ " .. table.concat(fields, ",\n") .. " }"
end

--- A definition that is only data can make no script fail, so Lua's own errors are the engine's.
local function worded(ok, problem, ...)
  local message = not ok and problem.message or ""
  for _, words in ipairs({
    "attempt to",
    "bad argument",
    "stopped for",
    "number has no",
    "(in engine",
  }) do
    assert(not message:find(words, 1, true), message)
  end
  return ok, problem, ...
end

local SONG =
  { kind = "music", tempo = 120, beats = 3, swing = 0.1, key = "F#m", hurry = 1, form = "a b" }
SONG.parts =
  { p = { instrument = "bass", note = "C2", level = 2 }, q = { wave = "saw", cutoff = 900 } }
SONG.sections = { a = { chords = "C/E Am9 | G7", p = "1 - 5 . | x.o-", q = "* a h C4+E4" } }
SONG.sections.b = { like = "a", transpose = 2, q = false }

readers.music = vary.among({ SONG }, function(song)
  local ok, read =
    worded(fault.catch(catalog.load, "music", scratch_file("a.lua", "return " .. as_source(song))))
  if not ok or not package.preload["luamino.audio"] then
    return ok and fault.catch(music.write, read)
  end
  return fault.catch(function()
    local sound = music.song(read).sound
    sound:samples(400)
    sound:samples(400, 30000)
    sound:free()
  end)
end)

local PIECES = {
  { name = "a", color = "red", shape = { "#x", "#." }, colors = { x = "#fff" }, weight = 2 },
  {
    name = "b",
    shape = { "#..", "###" },
    pivot = { 1, 0 },
    entry = { 0, 1 },
    cells = { ["#"] = 1 },
  },
  { name = "c", states = { { "..", "##" }, { "#.", "#." } } },
}
local KICKS = { default = { { 0, 0 } }, T = { ["0>1"] = { { 1, 0 } } }, JL = "cw (0,0) (1,0)" }
local OPTIONS =
  { a = { setting = "goal.lines", choices = { 1, 2 } }, b = { min = 1, max = 3, default = 2 } }

-- stylua: ignore
local DEFINITIONS = {
  { pieces = { pieces = PIECES }, scale = 2, stride = 1, spawn = { align = "top", row = 1, drop = 1 } },
  { rotation = { extends = "srs", kicks = KICKS }, spins = { corners = true, immobile = "mini" } },
  { extends = "marathon", gravity = 2, levels = { first = 1, lines = 1, last = 3, announce = 2 },
    goal = { frames = 90, score = 900 }, previews = 2, lookahead = 3,
    timing = { rate = 50, entry = 1, clear = 2, lock = 3, reset = "move", resets = 2 },
    handling = { das = 1, arr = 1, sdf = 2, dcd = 1, drop_guard = 1 }, tempo = 100 },
  { board = { width = 4, height = 6, hidden = 2 }, start = { board = { "#..#" }, queue = { "O" }, hold = "I" },
    options = OPTIONS, actions = { c = { title = "C", keys = { "v" } } }, progress = { d = 1 }, vars = { e = 1 },
    fields = { score = { max = 9, format = "meter", order = 1 } }, results = { lines = true },
    rank = "score", headline = "lines", translations = { ja = { C = "c" } } },
  { extends = "jellies", matching = { fall = "linked", fixed = { 1 }, flash = 1, pause = 1, row_time = 1 },
    colors = { cells = { 1, { 2, 3 } }, count = 2, per = "cell", randomizer = "bag" } },
  { extends = "gems", cursor = { width = 2, height = 1, bottom = 0 }, board = { width = 6, height = 8 } },
  { players = 3, wells = { 1, 1, 2 }, rounds = 2, pause = 1, with = { "big" }, multiplier = 2, extends = "versus",
    garbage = { delay = 1, cap = 2, blocking = true }, targeting = { a = false }, kind = "match" },
  { kind = "campaign", stages = { { id = "a", extends = "sprint", goal = { pieces = 1 }, stars = { time = { 9, 1 } } },
    { id = "b", after = { "a" }, needs_stars = 1, opponent = { name = "c", bot = "greedy", speed = 1 } } } },
}

local KEYS = { "left", "cw", "hard", "hold", "soft", "hard", "flip", "hard" }
local states = {}

--- A rules state that has compiled most of the engine, and so loads a game several times sooner.
local function warm_state(entry)
  if not states[entry] then
    local options = {}
    local state = sandboxes.open({ entry }, options)
    state:call("load", { mode = "zen", seed = 1, match = entry == "match" and "versus" or nil })
    states[entry] = { state = state, options = options, warm = state:snapshot() }
  end
  states[entry].options.sources = Sources.new()
  states[entry].state:restore(states[entry].warm)
  return states[entry].state
end

local function play(setup)
  local state = warm_state(setup.match and "match" or "game")
  state:call("load", setup)
  state:call("start", setup, true)
  for i, key in ipairs(KEYS) do
    local time = i * 4 * core.FRAME
    state:call("advance", time)
    state:call("input", time, key, true)
    state:call("input", time, key, false)
  end
  state:call("view", #KEYS * 4 * core.FRAME)
  state:call("state", #KEYS * 4 * core.FRAME)
end

readers.definitions = vary.among(DEFINITIONS, function(definition, number)
  local kind = DEFINITIONS[number].kind or "mode"
  if type(definition) == "table" then definition.kind = kind end
  local id = resolve.pin(scratch_file("a.lua", "return " .. as_source(definition)))
  local setup = kind == "match" and { mode = "zen", match = id } or { mode = id }
  setup.seed, setup.stage = 1, kind == "campaign" and "a" or nil
  if setup.stage and not worded(fault.catch(catalog.campaign, id)) then return false end
  return worded(fault.catch(play, setup))
end)

readers.music.is_in_rules, readers.definitions.is_in_rules = true, true

return readers
