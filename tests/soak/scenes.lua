--- One random game in the window's own code, under the scene that its seed names. A player presses
--- keys, pauses, rewinds, resizes the window and changes settings. Any warning is an error.
local App = require("ui.app")
local Scene = require("host.scene")
local Settings = require("host.settings")
local copy = require("host.base.copy")
local core = require("luamino.core")
local json = require("host.base.json")
local on_close = require("host.base.on_close")
local resolve = require("host.mods.resolve")
local setups = require("soak.setups")

local one_in, pick = setups.one_in, setups.pick

--- The interface stays silent, and a scene is not blamed for the time that a sanitizer takes.
require("luamino.audio").open = function() end
Scene.ALLOWANCE = math.huge

local FRAME = 1000000000 // 60
local SIZES = { { 1280, 720 }, { 640, 480 }, { 480, 900 }, { 2560, 1080 }, { 330, 330 }, { 1, 1 } }

local SETTINGS = {
  effects = { 0, 0.5, 1, 1 },
  ghost = { true, false },
  grid = { true, false },
  previews = { 0, 1, math.huge },
  language = { "en", "ja", "ko", "zh" },
  theme = setups.ids.theme,
}
local SETTING_NAMES = require("host.base.sorted_keys")(SETTINGS)

local function tap(events, key, at, ctrl)
  for _, down in ipairs({ true, false }) do
    table.insert(events, { type = "key", key = key, down = down, at = at, ctrl = ctrl })
  end
end

--- Does what a player might in one frame, and returns the window's events.
local function act(app, play, random, held)
  local events = {}
  if play.state == "running" and held and one_in(random, 2) then
    local action = one_in(random, 6) and "hard" or pick(random, play.session.info.actions).name
    held[action] = not held[action]
    play.game:input(action, held[action], app.now)
  end
  if one_in(random, 150) then
    local name = pick(random, SETTING_NAMES)
    app.settings:set(name, pick(random, SETTINGS[name]))
  end
  if play.state == "over" and one_in(random, 40) then
    play:restart()
  elseif one_in(random, play.state == "paused" and not play.resumes_at and 5 or 300) then
    tap(events, "escape", app.now)
  elseif one_in(random, 200) then
    tap(events, "z", app.now, true)
  end
  return events
end

--- Plays so many frames, and adds to what is covered. `show` is called after each frame, and `size`
--- is then the window's.
return function(seed, frames, covered, show, size)
  local random = core.random(seed, "scenes")
  local setup, has_bots = setups.of_seed(random:integer(0, 1 << 30))
  local ids = setups.ids.scene
  local scene = ids[seed % #ids + 1]
  if one_in(random, 6) then setup = { match = pick(random, setups.ids.match), seed = seed } end
  local session = setups.open(setup, random, true)
  local boards = session.info.match and session.info.match.players or 1
  local bots = setups.bots(session, has_bots and boards or boards - 1, random)
  if not setup.stage then setup.board = setups.board(session.info.width, random) end
  session:close()

  local app = App.new(Settings.load())
  local _ <close> = on_close(function()
    app:close()
  end)
  local function fail(problem)
    error(("%s\nunder %s in %s"):format(problem, scene, json.encode(setup)), 0)
  end
  local warnings, theme = {}, pick(random, setups.ids.theme)
  function app.warn(_, message)
    table.insert(warnings, message)
  end
  app.settings:set("scene", resolve.pin(scene))
  app.settings:set("theme", theme)
  local play = app:push("play", copy(setup), { bots = bots[1] and bots })
  local shape, held = pick(random, SIZES), not has_bots and {}
  for _ = 1, frames do
    if one_in(random, 60) then
      shape = SIZES[one_in(random, 2) and 1 or random:integer(1, #SIZES)]
    end
    local width, height = table.unpack(size or shape)
    local events = app:top() == play and act(app, play, random, held) or {}
    local display = { width = width, height = height, content_scale = 1 }
    local ok, problem =
      pcall(app.frame, app, app.now + random:integer(1, 8) * FRAME, events, display)
    app:work()
    if not ok or warnings[1] then fail(warnings[1] or problem) end
    if play.state == "failed" then fail(play.dialog.message) end
    if show then show() end
  end
  covered:add(copy(setup, { scene = scene, theme = theme }), has_bots and "bots" or "keys", bots)
end
