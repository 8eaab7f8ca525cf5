--- The rows of the Display page.
local rows = require("ui.screens.settings.rows")
local schema = require("host.settings.schema")
local skins = require("ui.look.skins")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local widgets = require("ui.widgets")

local SCALES = { 0.5, 0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2 }
local PREVIEWS = { 0, 1, 2, 3, 4, 5, 6, math.huge }
local FRAME_CAPS = { 30, 60, 120, 144, 165, 240, 360, 500, 1000, math.huge }

--- Switches one mod's screen on and off.
---@param screen luamino.SettingsScreen
---@param id string
---@param title_of fun(id: string): string
---@return luamino.Row
local function mod_row(screen, id, title_of)
  local function others()
    local list, all = {}, screen.app.settings:get("screens")
    for _, other in ipairs(all) do
      if other ~= id then list[#list + 1] = other end
    end
    return list, #list < #all
  end
  return widgets.toggle({
    help = rows.label("screens_help"),
    label = function()
      return title_of(id)
    end,
    get = function()
      return (select(2, others()))
    end,
    set = function(on)
      local list = others()
      if on then list[#list + 1] = id end
      screen:set("screens", list)
    end,
  })
end

--- Each language goes by its own name, if a font can write that.
---@param language string
---@return string
local function language_name(language)
  if language == "auto" then return strings.get("settings.automatic") end
  local name = strings.names[language]
  return theme.font.bold:covers(name) and name or strings.get("common.language_" .. language)
end

---@param screen luamino.SettingsScreen
---@return luamino.Row
local function skin_row(screen)
  local row = { choices = { skins.NONE, table.unpack((skins.list())) } }
  function row.show(name)
    return name == skins.NONE and strings.get("settings.skin_none") or name
  end
  return rows.new("choice", screen, "skin", row)
end

---@param cap number
---@return string
local function frame_cap_name(cap)
  return cap == math.huge and strings.get("settings.no_cap") or ("%g"):format(cap)
end

---@param count number
---@return string
local function previews_name(count)
  return count == math.huge and strings.get("settings.previews_all") or ("%d"):format(count // 1)
end

---@param screen luamino.SettingsScreen
---@return luamino.Row
local function scene_row(screen)
  local scenes, title_of = screen:definitions("scene")
  table.insert(scenes, 1, "auto")
  return rows.new("choice", screen, "scene", {
    choices = scenes,
    show = function(id)
      return id == "auto" and strings.get("settings.scene_auto") or title_of(id)
    end,
  })
end

---@param screen luamino.SettingsScreen
---@return luamino.Row
local function effects_row(screen)
  local row = { min = 0, max = 1, step = 0.1, show = rows.percentage }
  return rows.new("slider", screen, "effects", row)
end

---@param screen luamino.SettingsScreen
---@return luamino.Row[]
return function(screen)
  local themes, theme_title = screen:definitions("theme")
  local list = {
    rows.new("choice", screen, "language", { choices = schema.languages, show = language_name }),
    rows.new("choice", screen, "theme", { choices = themes, show = theme_title }),
    scene_row(screen),
    effects_row(screen),
    rows.new("toggle", screen, "ghost"),
    rows.new("toggle", screen, "grid"),
    rows.new("choice", screen, "previews", { choices = PREVIEWS, show = previews_name }),
    skin_row(screen),
    rows.new("toggle", screen, "patterns"),
    rows.new("toggle", screen, "finesse"),
    rows.new("choice", screen, "scale", { choices = SCALES, show = rows.percentage }),
    rows.new("toggle", screen, "fullscreen"),
    rows.new("toggle", screen, "vsync"),
    rows.new("choice", screen, "frame_cap", { choices = FRAME_CAPS, show = frame_cap_name }),
  }
  rows.add_reset(screen, list)
  local mods, mod_title = screen:definitions("screen")
  if #mods > 0 then list[#list + 1] = widgets.heading({ label = rows.label("screens") }) end
  for _, id in ipairs(mods) do
    list[#list + 1] = mod_row(screen, id, mod_title)
  end
  return list
end
