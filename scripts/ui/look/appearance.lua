--- Puts in force the settings that decide how the window looks.
local problems = require("ui.text.problems")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local window = require("luamino.window")

local appearance = {}

---@class luamino.Display
---@field width integer in pixels
---@field height integer
---@field content_scale number

local LEAST_WIDTH, LEAST_HEIGHT = 640, 480
local ENGLISH_NAMES = { en = "English", ja = "Japanese", zh = "Chinese", ko = "Korean" }
local NO_FONT =
  "No installed font can write %s. Install the package fonts-noto-cjk and start again."

--- What each app has in force.
---@type table<luamino.App, table<string, any>>
local in_force = setmetatable({}, { __mode = "k" })

--- Pixels to a unit. The interface grows with the window, and keeps room for 640 by 480 units.
---@param display luamino.Display
---@param chosen number the player's scale
---@return number
function appearance.scale(display, chosen)
  local natural = math.min(display.width / 700, display.height / 720)
  local scale = math.max(natural, 0.8 * display.content_scale) * chosen
  return math.max(0.1, math.min(scale, display.width / LEAST_WIDTH, display.height / LEAST_HEIGHT))
end

--- Loads the language, the theme and its shaders anew. A faulty theme costs a warning, and a
--- language that no installed font can write gives way to English.
---@param app luamino.App
function appearance.reload(app)
  local language = app.settings:get("language")
  language = language == "auto" and strings.from_locale() or language
  strings.use(language)
  local is_first = not in_force[app].loaded
  local is_used = problems.try(app, "theme", theme.use, app.settings:get("theme"))
  if not is_used and is_first then theme.use("default") end
  in_force[app].loaded = true
  if theme.font.regular:covers(strings.names[language]) then return end
  strings.use("en")
  app:warn(NO_FONT:format(ENGLISH_NAMES[language]))
end

---@param app luamino.App
function appearance.apply(app)
  local settings = app.settings
  if not in_force[app] then
    in_force[app] = {}
    theme.forget_shaders()
  end
  local function changed(name)
    local before = in_force[app][name]
    in_force[app][name] = settings:get(name)
    return before ~= settings:get(name)
  end
  theme.patterns, theme.reduced_motion = settings:get("patterns"), settings:get("effects") == 0
  if changed("vsync") then app.is_unsynced = window.set_vsync(settings:get("vsync")) == false end
  if changed("fullscreen") then window.set_fullscreen(settings:get("fullscreen")) end
  local new_theme, new_language = changed("theme"), changed("language")
  if new_theme or new_language then appearance.reload(app) end
end

return appearance
