--- In a browser, keeps the page informed of what is on the screen, and does what the page asks.
local system = require("luamino.system")

if system.os ~= "web" then return { new = function() end } end

local Binding = require("ui.screens.settings.binding")
local appearance = require("ui.look.appearance")
local ask_page = require("host.base.ask_page")
local fault = require("host.base.fault")
local key_hints = require("ui.widgets.key_hints")
local page = require("ui.widgets.page")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

---@class luamino.PageFeature
---@field private app luamino.App
---@field private told table<string, any> what the page last heard
local Page = {}
Page.__index = Page

---@param app luamino.App
---@return luamino.PageFeature
function Page.new(app)
  return setmetatable({ app = app, told = {} }, Page)
end

---@type table<string, fun(app: luamino.App, value: any)>
local requests = {}

function requests.fullscreen(app, on)
  if app.settings:get("fullscreen") ~= on then app:set("fullscreen", on) end
end

function requests.reload_fonts(app)
  theme.forget_fonts()
  appearance.reload(app)
end

function requests.export_saves(app)
  app.features.named.saves:export()
end

---@param event luamino.InputEvent
---@return boolean
function Page:event(event)
  if event.type == "page" then requests[event.request](self.app, event.value) end
  return event.type == "page"
end

---@param message string
---@return table
local function problem(message)
  local file, line = fault.place(message)
  return { message = message, file = file, line = tonumber(line) }
end

---@param message string
function Page.warning(_, message)
  ask_page("warning", problem(message))
end

--- The game's actions, each with a key that a button on the screen can hold down.
---@param play luamino.Play
---@return table[]
local function touch_controls(play)
  local controls, info = {}, play.session.info
  for _, action in ipairs(info.actions) do
    local name = action.name
    local key = (play.controls.maps.keys.keys[name] or {})[1]
    controls[#controls + 1] = key
      and { action = name, key = key, title = Binding.title(name, info) }
  end
  return controls
end

--- Whether a value differs from the last one of that name.
---@private
---@param name string
---@param value any
---@return boolean
function Page:is_news(name, value)
  local before = self.told[name]
  self.told[name] = value
  return before ~= value
end

function Page:draw()
  local top = self.app:top() --[[@as any]]
  if self:is_news("language", strings.language) then ask_page("set_language", strings.language) end
  local play = top.name == "play" and top or nil
  local message = top.name == "waiting" and top.message or play and (play.dialog or {}).message
  if self:is_news("fault", message) then ask_page("fault", message and problem(message)) end
  local controls = play and not play.flags.replay and play.controls
  local has_new_controls = self:is_news("controls", controls)
  local state = play
    and (play.game:countdown() > 0 and play.state == "running" and "countdown" or play.state)
  if top.name == "online.room" then state = top:state() end
  local has_new_state = self:is_news("state", state)
  if self:is_news("screen", top) or has_new_state or has_new_controls then
    ask_page("screen", {
      screen = top.name or "",
      state = state,
      controls = controls and touch_controls(top) or {},
    })
  end
end

--- Keeps the interface clear of the page's buttons, and shows no keys to someone who has none. A
--- gamepad's hints are still of use in a menu.
function Page:update()
  local app = self.app

  local has_controls = self.told.controls and true or false
  key_hints.are_hidden = (has_controls or app.device == "keys") and ask_page("has_touch")
  local corner = ask_page("corner")
  page.corner.w, page.corner.h = corner.width / app.scale, corner.height / app.scale
end

--- Before any feature that takes every event.
return { new = Page.new, order = 0 }
