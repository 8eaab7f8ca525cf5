--- Things to run out of memory in. `prepare` gives an action, whose result is the same text each time.
local Bots = require("host.bots")
local Scene = require("host.scene")
local Search = require("host.search")
local Session = require("host.game.session")
local Solve = require("host.search.solve")
local Timeline = require("host.replay.timeline")
local core = require("luamino.core")
local fault = require("host.base.fault")
local files = require("luamino.files")
local format = require("host.replay.format")
local json = require("luamino.json")
local online_trial = require("memory.online")
local replays = require("host.replay")
local sandbox = require("luamino.sandbox")
local system = require("luamino.system")

local FRAME, ROOT = core.FRAME, system.data_folder
local KEYS = { "hard", "left", "cw", "hold", "right", "soft", "hard", "2:hard" }

local trials = {}

--- A `small` trial fails at every one of its allocations, even in a short sweep. `kinds` are those of
--- memory that it uses, if not all.
local function trial(name, prepare, options)
  options = options or {}
  options.name, options.prepare = name, prepare
  table.insert(trials, options)
end

local function open(setup)
  setup.seed, setup.board, setup.queue = 1, { "###....###" }, { "I" }
  return Session.new(setup, { events = true })
end

--- Plays from the start, one input at a time and then from a list.
local function play(session)
  session:restart()
  local list = {}
  for i = 0, 23 do
    local time, key = i // 2 * 20 * FRAME + i % 2 * 5000, KEYS[i // 2 % #KEYS + 1]
    if i < 12 then session:input(time, key, i % 2 == 0) end
    if i >= 12 then table.move({ time, key, i % 2 == 0 }, 1, 3, #list + 1, list) end
  end
  session:feed(list)
  return session:state().hash
end

local NESTING = [[local entries = ...
function entries.nest()
  local value = {}
  for _ = 1, 30 do value = { value } end
  return "deep", value
end]]

local function open_bare()
  local state = sandbox.new(error, function(problem)
    fault.script("%s", problem)
  end)
  state:call("boot", NESTING, "=nesting")
  return state
end

--- To copy the result, the rules state's stack has to grow.
trial("a new rules state", function()
  return function()
    local state <close> = open_bare()
    state:call("nest")
    return (state:call("nest"))
  end
end, { small = true })

trial("loading", function()
  return function()
    local session <close> = open({ mode = "sprint", pieces = ROOT .. "/examples/bombs" })
    return session:state().hash
  end
end)

local function playing(setup)
  return function()
    local session = open(setup)
    return function()
      return play(session)
    end
  end
end

trial("frames", playing({ mode = "marathon", with = { "cascade" } }))
trial("a match", playing({ mode = "marathon", match = "versus", players = { {}, {} } }))

--- Unless the game has stopped with a fault, it must be just as it was.
trial("views", function()
  local session = open({ mode = ROOT .. "/examples/carousel.lua" })
  play(session)
  local moment = session:snapshot()
  return function()
    if session.fault then session:restore(moment) end
    return #session:view().drawing .. " " .. session:state().hash
  end
end)

trial("results", function()
  local session = open({ mode = "sprint" })
  return function()
    if session.fault then session:restart() end
    return tostring(session:call("glance")) .. session:state().hash
  end
end, { small = true })

trial("reading a replay", function()
  local replay = replays.of(open({ mode = "sprint" }))
  replay.sources = {}
  local bytes = format.START .. format.part(replay, 1)
  return function()
    return format.decode(bytes, "trial").setup.mode
  end
end, { small = true, kinds = { "host" } })

trial("a folder's names, and JSON", function()
  return function()
    return files.list(ROOT .. "/shaders")[1] .. json.decode('{"a":[["deep"]]}').a[1][1]
  end
end, { small = true, kinds = { "host" } })

trial("rewinding", function()
  local session = open({ mode = "marathon" })
  return function()
    session:restart()
    local timeline = Timeline.new(session)
    timeline.interval = 60 * FRAME
    timeline:set_future({ 0, "hard", true, 99 * FRAME, "left", true }, 200 * FRAME)
    timeline:seek(200 * FRAME)
    timeline:seek(130 * FRAME)
    assert(timeline.bytes > 0, "no keyframe was packed")
    return session:state().hash
  end
end)

trial("a replay", function()
  local session = open({ mode = "sprint" })
  return function()
    play(session)
    local bytes = format.START .. format.part(replays.capture(session), 1)
    local again <close> = replays.verify((format.decode(bytes, "trial")))
    return again:state().hash
  end
end)

trial("a bot", function()
  local session = open({ mode = "marathon" })
  local bots = Bots.new(
    { { id = "beam", options = { nodes = 50, speed = 3 } } },
    { report = error }
  )
  return function()
    session:restart()
    bots:join(session):advance(40 * FRAME)
    return session:state().hash
  end
end)

--- The turns of `ars` have logic of their own, so the solver's threads ask the rules state.
trial("searching", function()
  return function()
    local search = Search.of({ rotation = "ars", board = { "######....", "######...." } })
    local puzzle = Solve.new(search, { lines = 2, hold = true, threads = 2, memo_bits = 8 })
    local _ <close> = setmetatable({}, {
      __close = function()
        puzzle:close()
      end,
    })
    puzzle:start({ "O", "O", "I" }, 9)
    repeat
    until puzzle:wait(1000000).done
    return search:perft({ "T", "O" }, 2) .. " " .. #assert(puzzle:take())
  end
end)

local LOOK = { width = 640, height = 480, box = { x = 0, y = 0, w = 640, h = 480 }, pixel = 1 }
LOOK.effects, LOOK.detail, LOOK.settings = 1, 1, { previews = 5, ghost = true }
local WORDS = { callout = tostring, name = tostring }

function WORDS.rates()
  return { { "PPS", "1.00" }, { "KPP", "3.00" }, { "APM", "0.0" } }
end

function WORDS.field(field)
  return field.name, tostring(field.value)
end

--- Makes a function that loads a scene, and gives it two frames of a game in which a row is cleared.
local function showing(id)
  local session = open({ mode = "marathon" })
  LOOK.theme = require("host.catalog").load("theme", "default")
  play(session)
  local view, events = session:view(), session:events()
  return function(each)
    local scene <close> = Scene.new({ id = id })
    scene:start(session.info, WORDS)
    for _, event in ipairs(events) do
      scene.feed:event(event, 1)
    end
    local count = 0
    for frame = 1, 2 do
      local items = scene:frame({ seconds = frame / 10, state = "running" }, view, LOOK).items
      count = count + #items
      if each then each(items, view) end
    end
    return count
  end
end

trial("a scene", function()
  return showing("meadow")
end)

if package.preload["luamino.draw"] then
  trial("painting", function()
    local draw, lists = require("luamino.draw"), {}
    require("ui.look.theme").use("default")
    showing("default")(function(items, view)
      table.insert(lists, { items, { styles = view.styles } })
    end)
    return function()
      local painter = require("ui.canvas").new({ name = "trial", image_of = error })
      for _, list in ipairs(lists) do
        draw.begin(640, 480, 1, 255)
        painter:paint(table.unpack(list))
      end
      return "painted"
    end
  end, { kinds = { "host" } })
end

trial("an online client", online_trial)

trial("reporting an error", function()
  local session = open({ mode = ROOT .. "/tests/memory/mistaken.lua" })
  return function()
    local _, problem = fault.catch(play, session)
    return problem.message:match("^.*did you mean.*") or error(problem)
  end
end)

return trials
