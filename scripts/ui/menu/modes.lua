--- The modes in the menu's order, under their groups.
local discover = require("ui.discover")
local library = require("host.library")
local strings = require("ui.strings")

local modes = {}

--- Other groups follow, by name, and then the modes that have none.
local GROUP_ORDER = { modern = 1, classic = 2, arcade = 3, practice = 4, mods = 100 }

---@param name string
---@return string
local function title_of(name)
  return strings.find("menu.group_" .. name:lower()) or strings.translate(name)
end

---@return { title: string, modes: table[] }[] groups
---@return string[] problems with mods
function modes.grouped()
  local entries, problems = library.list("mode")
  local groups, by_name = {}, {}
  for _, entry in ipairs(entries) do
    local name = entry.group or "mods"
    if entry.kind == "mode" and not by_name[name:lower()] then
      groups[#groups + 1] =
        { title = title_of(name), order = GROUP_ORDER[name:lower()], modes = {} }
      by_name[name:lower()] = groups[#groups]
    end
    if entry.kind == "mode" then table.insert(by_name[name:lower()].modes, entry) end
  end
  for _, group in ipairs(groups) do
    discover.sort(group.modes)
  end
  return discover.sort(groups), problems or {}
end

return modes
