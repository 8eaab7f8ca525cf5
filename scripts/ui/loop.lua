--- Runs an app in the window, and sleeps whenever there is nothing to draw.
local App = require("ui.app")
local BusyNotice = require("ui.widgets.busy_notice")
local ModIndex = require("host.mods.index")
local Pacer = require("ui.pacer")
local Reloader = require("host.reload")
local background = require("host.base.background")
local busy = require("host.base.busy")
local fault = require("host.base.fault")
local modules = require("host.base.modules")
local on_close = require("host.base.on_close")
local standalone = require("host.base.standalone")
local strings = require("ui.text.strings")
local system = require("luamino.system")
local text = require("host.base.text")
local window = require("luamino.window")

local loop = {}

local WIDTH, HEIGHT = 1280, 720
local TICK = 100000000

---@param event luamino.InputEvent
---@return boolean
local function is_press(event)
  return event.type == "key" and event.down and not event.repeated
    or event.type == "pad" and event.value == 1
end

--- Sleeps until it is time for a frame, and lets the features tick and the jobs work meanwhile.
---@param app luamino.App
---@param pacer luamino.Pacer
---@param notice luamino.WindowBusyNotice
---@param next_tick integer
---@return luamino.InputEvent[] events
---@return integer next_tick
local function wait_for_frame(app, pacer, notice, next_tick)
  while true do
    busy.answered()
    if system.now() >= next_tick then
      app:set_time(system.now())
      app:tick()
      next_tick = app.now + (app:find("play") and Reloader.LOOK_EVERY or TICK)
    end
    local has_work = app:work()
    local events, has_press = notice:poll(), false
    for _, event in ipairs(events) do
      has_press = has_press or is_press(event)
    end
    local due = math.max(#events > 0 and 0 or app.due, pacer:earliest(has_press))
    local now = system.now()
    if now >= due or app.done then return notice:take_events(), next_tick end
    window.wait(has_work and 0 or math.max(0, math.ceil(math.min(due, next_tick) - now)))
  end
end

---@param app luamino.App
---@param notice luamino.WindowBusyNotice
local function run_frames(app, notice)
  local pacer, next_tick = Pacer.new(), 0
  while true do
    local events
    events, next_tick = wait_for_frame(app, pacer, notice, next_tick)
    if app.done then return end
    local width, height, content_scale, refresh_rate = window.metrics()
    local times = { began = system.now() }
    busy.answered()
    app:frame(
      times.began,
      events,
      { width = width, height = height, content_scale = content_scale }
    )
    if app.done then return end
    notice:draw()
    times.drawn = window.present()
    times.shown = system.now()
    local cap = not app.settings:get("vsync") and app.settings:get("frame_cap") or nil
    if not cap and app.is_unsynced and refresh_rate > 0 then cap = refresh_rate end
    pacer:record(times, refresh_rate, cap)
    app.features:call("presented")
  end
end

--- The last resort after a Lua error, which odd data from a stranger's replay can cause: leave the
--- screen, so that the game is saved and the program lives on. A bug in the menu still ends it.
---@param app luamino.App
---@return table feature
local function safety_net(app)
  return {
    bug = function(_, problem)
      local screen = app:top()
      if not screen or screen.name == "menu" then return false end
      text.warn("luamino: " .. tostring(problem))
      app:warn(tostring(problem):match("[^\n]*"))
      app:pop()
      return true
    end,
  }
end

--- Most of what the menu loads is kept, and it lists the mods several times. So until the result is
--- called, no garbage is looked for and no folder is walked twice. Later calls do nothing.
---@return fun()
local function hurry()
  local sharing = { ModIndex.share() }
  collectgarbage("stop")
  return function()
    local shared <close> = table.remove(sharing)
    if shared then collectgarbage("restart") end
  end
end

---@param start fun(app: luamino.App)
---@param relax fun()? ends a `hurry`
local function run_app(start, relax)
  local app = App.new()
  local notice = BusyNotice.new(app)
  local _ <close> = busy.attend(notice)
  local _ <close> = on_close(function()
    app:close()
  end)
  app.features:add("safety_net", safety_net(app))
  app.features:add("hurry", { presented = relax })
  local started, problem = fault.catch(start, app)
  if started then return run_frames(app, notice) end
  if not app.has_stopped then error(problem) end
end

--- Loads what the first frame will need, as far as that takes no window and runs no mod.
---@param screen string?
local function load_ahead(screen)
  for _, name in ipairs(modules("ui.features")) do
    require("ui.features." .. name)
  end
  strings.all("en")
  local module = screen and require("ui.screens." .. screen)
  if module and module.load_ahead then module.load_ahead() end
end

--- Opens the window and runs until the player quits. Raises a fault if there can be no window.
---@param start fun(app: luamino.App) pushes the first screen
---@param screen? string the name of that screen, to have it ready sooner
function loop.run(start, screen)
  local ok, problem
  background.is_sliced = true
  -- Views are short-lived, which suits this collector: it has no long cycle to hold up a frame.
  collectgarbage("generational")
  local relax = screen == "menu" and hurry() or nil
  local title = standalone.game and standalone.game.title or "Luamino"
  local opened, cause = window.run(title, WIDTH, HEIGHT, function()
    ok, problem = fault.catch(run_app, start, relax)
  end, function()
    load_ahead(screen)
  end)
  if relax then relax() end
  -- The window is gone by now, so a long save does not show as one that hangs.
  background.is_sliced = false
  background.finish()
  if not opened then
    local advice = standalone.game and "" or "; try `luamino play --terminal`"
    fault.usage("cannot open a window: %s%s", cause, advice)
  end
  if not ok then error(problem) end
end

return loop
