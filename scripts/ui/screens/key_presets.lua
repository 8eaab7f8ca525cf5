--- Offers the key presets, with the keys of each. The first run opens it, and so do the settings.
local database = require("host.records.database")
local files = require("luamino.files")
local folders = require("host.base.folders")
local format = require("ui.text.format")
local key_hints = require("ui.widgets.key_hints")
local key_presets = require("host.settings.key_presets")
local keymap = require("host.settings.keymap")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local system = require("luamino.system")
local widgets = require("ui.widgets")

---@class luamino.KeyPresetsScreen: luamino.Screen
---@field app luamino.App
---@field list luamino.List
---@field private is_first_run boolean?
local Screen = {}
Screen.__index = Screen

local SHOWN = { "left", "right", "soft", "hard", "sonic", "ccw", "cw", "flip", "hold", "restart" }
local HELP_HEIGHT = 52

---@param app luamino.App
---@param is_first_run boolean?
---@return luamino.KeyPresetsScreen
function Screen.new(app, is_first_run)
  local self, rows = setmetatable({ app = app, is_first_run = is_first_run }, Screen), {}
  for index, name in ipairs(key_presets.names) do
    local function choose()
      key_presets.apply(name, app.settings)
      local _, problem = app.settings:save()
      if problem then app:warn(problem) end
      app:pop()
      local menu = app:top() --[[@as luamino.Menu]]
      if is_first_run and menu.welcome then menu:welcome() end
    end
    rows[index] =
      widgets.button({ label = strings.get("controls." .. name), name = name, run = choose })
  end
  self.list = widgets.list(app, rows)
  return self
end

--- Opens it for a player who has no settings and no game, finished or not. It writes the settings
--- file, so that it is not offered again. Someone who plays by touch has no keys to choose.
---@param app luamino.App
function Screen.offer(app)
  if system.os == "web" and require("host.base.ask_page")("has_touch") then return end
  for _, path in ipairs({ app.settings.path, database.path(), folders.journals() }) do
    if files.info(path) then return end
  end
  key_presets.apply(key_presets.names[1], app.settings)
  if app.settings:save() then app:push("key_presets", true) end
end

---@param event luamino.InputEvent
---@return boolean?
function Screen:event(event)
  return self.list:event(event)
end

---@param name string
---@param box luamino.Box
local function draw_keys(name, box)
  local pitch = math.min(44, (box.h - 24) / #SHOWN)
  paint.panel(box.x, box.y, box.w, pitch * #SHOWN + 24)
  for index, action in ipairs(SHOWN) do
    local x, y = box.x + box.w * 0.44, box.y + 12 + (index - 0.5) * pitch
    local style = { size = 15, color = "muted", width = box.w * 0.44 - 28 }
    paint.text(strings.get("settings.action_" .. action), box.x + 20, y, style)
    local keys = key_presets.keys(name, action) or keymap.DEFAULTS.keys[action] or {}
    if not keys[1] then paint.text(strings.get("settings.unbound"), x, y, style) end
    for _, key in ipairs(keys) do
      local label = format.input("keys", key)
      local width = key_hints.cap_width(label)
      if x + width > box.x + box.w - 12 then break end
      key_hints.cap(label, x, y)
      x = x + width + 6
    end
  end
end

---@param w number
---@param h number
function Screen:draw(w, h)
  local back = { "back", strings.get(self.is_first_run and "controls.skip" or "common.back") }
  local hints = { { "vertical" }, { "accept", strings.get("controls.use") }, back }
  local area = page.draw(strings.get("controls.choose_keys"), hints, w, h)
  local side, height = math.min(280, area.w * 0.3), math.min(area.h - HELP_HEIGHT, 44 * #SHOWN + 24)
  self.list:draw({ x = area.x, y = area.y, w = side, h = height })
  local card =
    { x = area.x + side + 20, y = area.y, w = math.min(640, area.w - side - 20), h = height }
  draw_keys(assert(self.list:focused()).name, card)
  local help = strings.get(self.is_first_run and "controls.change_later" or "controls.replaces")
  page.help(area.x, area.y + height + 10, area.w, help)
end

return Screen
