--- Calls what scripts can call, with any arguments in any order. Any call may raise an error, but
--- none may crash, hang, spoil an object, or leave the host anything worse than a script's fault.
--- Each `try` returns the set of the bindings that accepted a call; those of mods only if asked to.
local Bots = require("host.bots")
local Caller = require("fuzz.bindings.caller")
local ModScreen = require("host.game.mod_screen")
local Scene = require("host.scene")
local Session = require("host.game.session")
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local json = require("host.base.json")
local resolve = require("host.mods.resolve")
local sandbox = require("luamino.sandbox")
local system = require("luamino.system")
local text = require("host.base.text")
local untrusted = require("host.game.untrusted")

local FOLDER = system.data_folder .. "/tests/fuzz/bindings/"
local paint_frame = package.preload["luamino.draw"] and require("fuzz.paint_frame")

local targets = {}

--- Adds a target. `open` is called at its first input, and returns the function that tries each.
local function target(name, open)
  local samples, try = {}, nil
  for seed = 1, 8 do
    local random, bytes = core.random(seed, name), {}
    for i = 1, 48 do
      bytes[i] = random:integer(0, 255)
    end
    samples[seed] = string.char(table.unpack(bytes))
  end
  targets[name] = { samples = samples, is_in_rules = true }
  targets[name].try = function(bytes, reports)
    try = try or open()
    return try(bytes, reports)
  end
end

local function read(name)
  return assert(text.read_bytes(FOLDER .. name .. ".lua", 1 << 20))
end

for name, calls in pairs({ bindings = "core_calls", library = "library_calls" }) do
  target(name, function()
    local state = sandbox.new(error, error)
    state:call("boot", read("bare"), "=bare")
    state:call("prepare", read("caller"), read(calls))
    local prepared = state:snapshot()
    return function(bytes)
      debug.sethook()
      state:restore(prepared)
      state:call("start", bytes)
      repeat
      until not state:call("step")
      return state:call("finish")
    end
  end)
end

target("host_bindings", function()
  local calls = require("fuzz.bindings.host_calls")
  local caller = Caller.new(calls)
  caller.guard = calls.guard
  return function(bytes)
    debug.sethook()
    calls.prepare(caller:start(bytes))
    caller:run()
    sandbox.on_heartbeat(nil)
    sandbox.set_stoppable(false)
    for _, class in ipairs({ "Puzzle", "Sandbox" }) do
      for _, object in ipairs(caller.kept[class] or {}) do
        object:close()
      end
    end
    return caller.accepted
  end
end)

local accepted

local function note(name)
  accepted[name] = true
end

--- A script may fail, but then it is named, and what the engine gives the host is never malformed.
local function as_script(action, ...)
  accepted = {}
  local ok, problem = fault.catch(action, ...)
  local message = ok and "" or problem.message
  for _, ours in ipairs({ "stopped for", "gave a bad", "is malformed" }) do
    assert(not message:find(ours), message)
  end
  assert(ok or message:find("^[^\n]*: "), message)
  return accepted
end

-- stylua: ignore
local KEYS = {
  "left", "cw", "hard", "right", "hold", "soft", "flip", "hard", "sonic", "ccw", "target_b", "hard",
  "target_next", "forfeit",
}
local STACK = { "###....###", "###....###" }

--- A terminal shows whatever a mode does.
local function show_as_text(view)
  local screen = require("terminal.screen").new(80, 30, { unicode = true, colors = "direct" })
  local place = (require("terminal.layout").choose(screen, { view }) or {})[1]
  local playfield = { screen = screen, place = place, view = view, rate = 60, previews = 5 }
  playfield.others, playfield.has_ghost = {}, true
  if place then require("terminal.playfield")(playfield, {}) end
end

--- Each key is held while the next is pressed. The last byte chooses the first.
local function play(game, bytes, reports)
  game.setup.progress, game.setup.board = { bytes = bytes, reports = reports or false }, STACK
  game.setup.queue = game.setup.match and { "I", "I" } or nil
  game:restart()
  local first, held = (bytes:byte(-1) or 0) // 16, "left"
  for i = 0, #bytes // 12 do
    local key = KEYS[(first + i) % #KEYS + 1]
    if game.setup.match then key = ({ "hard", key, "2:" .. key, "3:hard" })[i % 4 + 1] end
    game:input(i * 9 * core.FRAME, key, true)
    game:input(i * 9 * core.FRAME + 2000, held, false)
    held = key
    if i % 4 == 3 or i == #bytes // 12 then
      local view = game:view()
      if view.drawing[1] and i == #bytes // 12 then show_as_text(view) end
      local state, events = game:state(), game:events()
      if reports then json.encode({ state, events }) end
    end
  end
end

local function open_game(setup)
  setup.seed = 1
  return untrusted.session(Session.new(setup, { events = true, start = false, print = note }))
end

--- Adds a target whose last byte chooses among some setups.
local function game_target(name, setups)
  target(name, function()
    local games = {}
    for i, setup in ipairs(setups) do
      games[i] = open_game(setup)
    end
    return function(bytes, reports)
      return as_script(play, games[(bytes:byte(-1) or 0) % #games + 1], bytes, reports)
    end
  end)
end

local modes, matches = {}, {}
for name in ("cursor mode steps colors sampled"):gmatch("%S+") do
  table.insert(modes, { mode = FOLDER .. name .. ".lua" })
end
for match, mode in
  ("match/mode match/steps match/colors wells/mode wells/colors"):gmatch("(%l+)/(%l+)")
do
  local players = { {}, { handicap = { rows = 1, attack = 50 } }, {} }
  mode, match = FOLDER .. mode .. ".lua", FOLDER .. match .. ".lua"
  table.insert(matches, { mode = mode, match = match, players = players })
end
game_target("game", modes)
game_target("match", matches)

target("bot", function()
  local game = open_game({ mode = "zen", board = STACK })
  local bots = Bots.new({ { id = FOLDER .. "bot.lua" } }, { report = function() end })
  local strategy = bots.strategies[1]
  return function(bytes)
    function strategy.think(self, observation, rehearsal)
      getmetatable(self).think(self, copy(observation, { hold = bytes }), rehearsal)
    end
    game:restart()
    return as_script(function()
      bots:join(game):advance(2 * core.FRAME)
    end)
  end
end)

target("screen", function()
  local screen = ModScreen.new(catalog.load("screen", FOLDER .. "screen.lua").script, note)
  local facts, loaded = screen:survey(catalog.list(), "en"), screen.sandbox:snapshot()
  facts.modes = nil
  return function(bytes, reports)
    screen.sandbox:restore(loaded)
    return as_script(screen.run, screen, "on_event", facts, { text = bytes, reports = reports })
  end
end)

local LOOK = { width = 640, height = 480, box = { x = 0, y = 0, w = 640, h = 480 }, pixel = 1 }
LOOK.effects, LOOK.detail, LOOK.theme, LOOK.settings = 1, 1, {}, { previews = 1 }

--- Two frames, so that groups are repeated.
local function show(scene, view, look)
  local painter = paint_frame and paint_frame.painter()
  for second = 1, 2 do
    scene.feed:event({ type = "lock", time = second, lines = 0 }, 1)
    local output = scene:frame({ seconds = second, state = "running" }, view, look)
    if output.anchors then
      local layout = require("ui.playfield.layout")
      layout.moved(layout.anchors(output, view), output.x, output.y)
    end
    if painter then paint_frame.paint(painter, output.items) end
  end
end

target("scene", function()
  local game = open_game({ mode = "zen" })
  game:restart()
  local scene = Scene.new({ id = resolve.pin(FOLDER .. "scene.lua") }, nil, note)
  local view, loaded = game:view(), scene.sandbox:snapshot()
  local words = { field = tostring, rates = function() end }
  view.fields, view.next, view.styles = {}, {}, {}
  return function(bytes, reports)
    scene.sandbox:restore(loaded)
    scene:start({ id = "fuzz" }, words)
    scene.debt = 0
    return as_script(show, scene, view, copy(LOOK, { bytes = bytes, reports = reports }))
  end
end)

return targets
