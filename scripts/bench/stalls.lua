--- The longest that the window goes without showing a frame while scripts are very slow.
local files = require("luamino.files")
local journals = require("host.records.journals")
local mods = require("host.mods")
local records = require("host.records")
local stage = require("bench.support.stage")
local system = require("luamino.system")

local LOOPING_MODS, SLOW_FRAMES = 20, 4

--- Some frames after the first piece take most of the second that a frame may.
local SLOW_MODE = [[return { kind = "mode", on_frame = function(game)
  if game.pieces == 0 or game.score >= 1000 * %d then return end
  game.score = game.score + 1000
  for _ = 1, 100000000 do end
end }]]

local LOOPS = { "while true do end", '(("a"):rep(40)):find(("a*"):rep(40) .. "b")' }

---@param name string
---@param source string
local function install(name, source)
  assert(files.make_folder(mods.folder()))
  assert(files.replace(("%s/%s.lua"):format(mods.folder(), name), source))
end

local frames = 0

--- Times the frames from now on.
---@param add luamino.AddFigure
---@return fun(name: string) note adds the longest gap since its last call to the figures
local function watch_frames(add)
  local window = require("luamino.window")
  local present, since, used = window.present, system.now(), system.cpu_time()
  local longest, most_used = 0, 0
  rawset(window, "present", function()
    local drawn = present()
    longest, since = math.max(longest, system.now() - since), system.now()
    most_used, used = math.max(most_used, system.cpu_time() - used), system.cpu_time()
    frames = frames + 1
    return drawn
  end)
  return function(name)
    add(name, longest / 1e6, "ms")
    add(name .. ", CPU time", most_used / 1e6, "ms")
    longest, most_used = 0, 0
  end
end

--- Keeps the window drawing until something is true, and for a frame more.
---@param app luamino.App
---@param is_done fun(): any
local function await(app, is_done)
  local done_at
  repeat
    done_at = done_at or is_done() and frames
    app:animate()
    coroutine.yield()
  until done_at and frames > done_at
end

local parts = {}

function parts.game(add)
  install("slow", SLOW_MODE:format(SLOW_FRAMES))
  return stage.in_window(function(app)
    local note = watch_frames(add)
    ---@param name string
    ---@param is_done fun(): any
    local function measure(name, is_done)
      await(app, is_done)
      note(name)
    end
    local play = app:push("play", { mode = "slow", seed = 1 })
    await(app, function()
      return play.time > 0
    end)
    play.game:input("hard", true)
    local function has_passed_slow_frames()
      return play.view.score >= 1000 * SLOW_FRAMES
    end
    measure("playing", has_passed_slow_frames)
    play.game.saving.recorder:suspend()
    app:pop()
    local game = journals.list()[1]
    play = app:push("play", game.setup, { resume = game })
    measure("continuing", has_passed_slow_frames)
    play.features.named.rewind:move("seek", play.time - 1)
    measure("rewinding", has_passed_slow_frames)
    app:pop()
    await(app, function()
      return records.games({ count = 1 })[1]
    end)
    play = app:push("replay", records.replay(records.games({ count = 1 })[1].id))
    local viewer = assert(play.game.playback)
    measure("watching", function()
      return viewer.is_loaded and not viewer.is_playing
    end)
  end)
end

---@param add luamino.AddFigure
---@param launched integer
function parts.mods(add, launched)
  for number = 1, LOOPING_MODS do
    install("loops_" .. number, LOOPS[number % #LOOPS + 1])
  end
  return stage.in_window(function(app)
    local name = ("launch to menu, %d looping mods"):format(LOOPING_MODS)
    add(name, (system.now() - launched) / 1e6, "ms")
    add(name .. ", CPU time", os.clock() * 1e3, "ms")
    local note = watch_frames(add)
    await(app, function()
      return not app.features.named.mods.is_reading
    end)
    note("reading them")
  end)
end

---@type luamino.Benchmark
return {
  summary = "the longest gap between two frames of the window, while scripts are slow",
  run = function(add)
    stage.serve(parts)
    stage.launch("stalls", "game", add)
    stage.launch("stalls", "mods", add)
  end,
}
