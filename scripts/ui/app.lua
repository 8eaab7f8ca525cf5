--- The interface as a whole: a stack of screens, the features, and one frame of their work.
local Controls = require("host.play.controls")
local Extensions = require("ui.extensions")
local Settings = require("host.settings")
local Toasts = require("ui.widgets.toasts")
local appearance = require("ui.look.appearance")
local background = require("host.base.background")
local busy = require("host.base.busy")
local copy = require("host.base.copy")
local draw = require("luamino.draw")
local fault = require("host.base.fault")
local input = require("ui.input")
local key_hints = require("ui.widgets.key_hints")
local modules = require("host.base.modules")
local paint = require("ui.look.paint")
local sorted_keys = require("host.base.sorted_keys")
local strings = require("ui.text.strings")
local system = require("luamino.system")
local text = require("host.base.text")
local theme = require("ui.look.theme")

--- All but `draw` are optional.
---@class luamino.Screen
---@field name? string set by the app
---@field overlay? boolean the screen below shows through
---@field side_panel? number the width on its right that messages should leave clear
---@field captures? boolean it gets events before the features do, as for rebinding a key
---@field draw fun(self: luamino.Screen, w: number, h: number)
---@field event? fun(self: luamino.Screen, event: luamino.InputEvent): boolean? whether it was used
---@field update? fun(self: luamino.Screen) before each draw, while it is on top
---@field enter? fun(self: luamino.Screen) it has come to the top
---@field relist? fun(self: luamino.Screen) `catalog.at_hand` has more mods than before
---@field leave? fun(self: luamino.Screen) it is no longer on top
---@field close? fun(self: luamino.Screen) it is off the stack

--- What a file in screens/ returns.
---@class luamino.ScreenModule
---@field new fun(app: luamino.App, ...): luamino.Screen
---@field load_ahead? fun() is called while the window opens, if this is to be its first screen
---@field menu? luamino.MenuEntry only for one in `app.screens`

---@alias luamino.MenuEntry { label: string?, text: string?, order: number? }

---@class luamino.App
---@field settings luamino.Settings
---@field stack luamino.Screen[]
---@field features luamino.Extensions
---@field screens table<string, luamino.ScreenModule> these add to the files, or replace them
---@field remembered table<string, table> by a screen's name, what outlasts it
---@field keymaps table<luamino.Device, luamino.Keymap> for the interface's own actions
---@field held table<luamino.Device, table<string, true>> the keys and buttons that are down
---@field device luamino.Device the last to be pressed; the mouse goes with the keys
---@field pointer { x: number, y: number }
---@field now integer this frame's time in nanoseconds, on the clock that stamps events
---@field seconds number the same in seconds, for animation
---@field width number in units; at least 640 by 480
---@field height number
---@field scale number pixels to a unit
---@field done boolean
---@field is_unsynced? boolean presenting a frame does not wait for the display
---@field due number when the next frame is wanted, in nanoseconds
---@field toasts luamino.Toasts
---@field warnings integer how many there have been
---@field is_closing boolean? the program is ending
---@field has_stopped boolean? a press has stopped `attempt`, and is yet to be dropped
---@field private reported table<string, true>
---@field private applied integer? the revision of the settings that is in force
local App = {}
App.__index = App

---@param settings luamino.Settings?
---@return luamino.App
function App.new(settings)
  local self = setmetatable({
    settings = settings or Settings.load(),
    stack = {},
    screens = {},
    remembered = {},
    reported = {},
    held = { keys = {}, buttons = {} },
    device = "keys",
    pointer = { x = -1, y = -1 },
    toasts = Toasts.new(),
    warnings = 0,
    width = 1280,
    height = 720,
    scale = 1,
    done = false,
    due = 0,
  }, App)
  self:set_time(system.now())
  self:apply_settings()
  self.features = Extensions.load("ui.features", self)
  return self
end

---@param now integer
function App:set_time(now)
  self.now, self.seconds = now, now / 1e9
end

--- Puts the settings in force if they have changed.
---@private
function App:apply_settings()
  if self.applied == self.settings.revision then return end
  self.applied, self.keymaps = self.settings.revision, Controls.keymaps({}, self.settings)
  appearance.apply(self)
  if self.features then self.features:call("settings") end
end

--- The interface's own action that an event presses, if any.
---@param event luamino.InputEvent
---@return string?
function App:action_of(event)
  return event.down and not event.repeated and Controls.look_up(self.keymaps, event) or nil
end

--- Changes a setting and saves it.
---@param name string
---@param value any
function App:set(name, value)
  self.settings:set(name, value)
  local saved, problem = self.settings:save()
  if not saved then
    self:warn(problem --[[@as string]])
  end
end

--- Asks for another frame, at once or after a delay. A still screen is drawn only after an event.
---@param seconds number?
function App:animate(seconds)
  self.due = math.min(self.due, self.now + (seconds or 0) * 1e9)
end

--- Shows a short message.
---@param message string
function App:toast(message)
  self.toasts:add(message, false)
  self:animate()
end

--- Shows a problem, for longer. Once there is no window to show it in, standard error gets it.
---@param message string
function App:warn(message)
  if self.is_closing then text.warn("luamino: " .. message) end
  self.warnings = self.warnings + 1
  self.toasts:add(message, true)
  if self.features then self.features:call("warning", message) end
  self:animate()
end

--- Shows a problem that is found again and again, but only the first time.
---@param message string
function App:warn_once(message)
  if not self.reported[message] then self:warn(message) end
  self.reported[message] = true
end

--- Calls a function. A fault is shown as a warning.
---@param action function
---@return boolean ok
---@return any result
function App:try(action, ...)
  local ok, result = fault.catch(action, ...)
  if not ok then self:warn(result.message) end
  return ok, result
end

--- Calls a function whose scripts may be slow, and returns its result. If the player stops it, that
--- is raised as a fault, and the key that did so does nothing else.
---@param action function
---@return any
function App:attempt(action, ...)
  local finished, result = busy.attempt("request", action, ...)
  if finished then return result end
  self.has_stopped = true
  -- What the work had opened, such as a game's journal, is let go.
  collectgarbage()
  return fault.usage("%s", strings.get("common.stopped"))
end

--- Tells the features, such as sound, what the player did in a menu.
---@param kind "move"|"accept"|"back"
function App:feedback(kind)
  self.features:call("feedback", kind)
end

---@return luamino.Screen?
function App:top()
  return self.stack[#self.stack]
end

--- The highest screen of that name on the stack.
---@param name string
---@return any
function App:find(name)
  for index = #self.stack, 1, -1 do
    if self.stack[index].name == name then return self.stack[index] end
  end
end

---@param screen luamino.Screen?
---@param method string
local function notify(screen, method)
  if screen and screen[method] then screen[method](screen) end
end

---@param name string
---@return luamino.ScreenModule
function App:screen_module(name)
  return self.screens[name] or require("ui.screens." .. name)
end

--- How a screen appears in the menu, if it does. A mod's screen that replaces one of ours has the
--- entry of that one.
---@param name string
---@return luamino.MenuEntry?
function App:menu_entry(name)
  return (self.screens[name] or {}).menu or require("ui.screens.menu.entries")[name]
end

--- The names of all the screens, sorted.
---@return string[]
function App:screen_names()
  local all = copy(self.screens) --[[@as table<string, any>]]
  for _, name in ipairs(modules("ui.screens")) do
    all[name] = true
  end
  return sorted_keys(all)
end

--- Opens screens/NAME.lua with the given arguments, or shows a screen that is already made.
---@param screen string|luamino.Screen
---@return any screen
function App:push(screen, ...)
  if type(screen) == "string" then
    local name = screen
    screen = self:attempt(self:screen_module(name).new, self, ...)
    screen.name = name
  end
  notify(self:top(), "leave")
  table.insert(self.stack, screen)
  self:entered()
  return screen
end

---@private
function App:entered()
  notify(self:top(), "enter")
  self.features:call("screen", self:top())
  self:animate()
end

---@private
function App:close_top()
  notify(self:top(), "leave")
  notify(table.remove(self.stack), "close")
end

--- Goes back a screen. Below the last one is the menu.
function App:pop()
  local closed = self:top()
  self:close_top()
  if self:top() then return self:entered() end
  self:push("menu", closed)
end

--- As `push`, in the place of the screen on top. On a fault that screen stays.
---@param screen string|luamino.Screen
---@return any screen
function App:replace(screen, ...)
  screen = self:push(screen, ...)
  if #self.stack > 1 then notify(table.remove(self.stack, #self.stack - 1), "close") end
  return screen
end

--- Ends the program after this frame.
function App:quit()
  self.done = true
end

--- Closes every screen and tells the features, so that they can save.
function App:close()
  self.is_closing = true
  while self:top() do
    self:close_top()
  end
  self.features:call("quit")
end

--- Offers an event to the features and then to the screen on top. Back that nobody uses leaves the
--- screen. Features may call this with events of their own.
---@param event luamino.InputEvent with positions in units
function App:dispatch(event)
  input.interpret(self, event)
  self:animate()
  if event.type == "close" then return self:quit() end
  local screen = assert(self:top())
  if screen.captures and screen:event(event) then return end
  if self.features:offer("event", event) then return end
  if not screen.captures and screen.event and screen:event(event) then return end
  if event.nav == "back" and screen == self:top() then
    self:feedback("back")
    self:pop()
  end
end

---@private
function App:draw_screens()
  local first = #self.stack
  while first > 1 and self.stack[first].overlay do
    first = first - 1
  end
  for index = first, #self.stack do
    self.stack[index]:draw(self.width, self.height)
  end
end

--- Runs a step of the frame. A bug is raised again, unless a feature takes it.
---@private
---@param step function
function App:guard(step, ...)
  local ran, problem = pcall(self.try, self, step, ...)
  if not ran and not self.features:offer("bug", problem) then error(problem, 0) end
end

--- Lets the features look about them, as at files. They do so ten times a second, or twenty
--- while there is a game.
function App:tick()
  self:guard(self.features.call, self.features, "tick")
end

--- Gives the background jobs a slice of time.
---@return boolean has_work
function App:work()
  local has_work = false
  self:guard(function()
    has_work = background.step()
  end)
  return has_work
end

--- Takes the events that have arrived, then updates and draws.
---@param now integer
---@param events luamino.InputEvent[] with positions in pixels
---@param display luamino.Display
function App:frame(now, events, display)
  self:set_time(now)
  for _, event in ipairs(events) do
    if event.x then
      event.x, event.y = event.x / self.scale, event.y / self.scale
    end
    self:guard(self.dispatch, self, event)
  end
  if self.done then return end
  self.due = math.huge
  self:guard(self.apply_settings, self)
  self.scale = appearance.scale(display, self.settings:get("scale"))
  self.width, self.height = display.width / self.scale, display.height / self.scale
  self:guard(self.features.call, self.features, "update")
  self:guard(notify, self:top(), "update")
  paint.scale, key_hints.device = self.scale, self.device
  paint.seconds, paint.is_moving = self.seconds, false
  draw.begin(display.width, display.height, self.scale, theme.color.background)
  self:guard(self.draw_screens, self)
  self:guard(self.features.call, self.features, "draw", self.width, self.height)
  self.toasts:draw(self)
  if paint.is_moving then self:animate() end
end

return App
