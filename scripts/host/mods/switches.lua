--- Switches mods off and removes them, by moving them to folders beside the mods folder. Nothing is
--- deleted, and a mod comes back under its own name, which its records go by.
local Mod = require("host.mods.mod")
local fault = require("host.base.fault")
local files = require("luamino.files")
local mods = require("host.mods")
local unicode = require("luamino.unicode")

local switches = {}

---@alias luamino.ModState "on"|"off"|"removed"

--- A mod in one of the three folders.
---@class luamino.KeptMod
---@field state luamino.ModState
---@field path string
---@field file string the name of its file or folder when it is on
---@field mod luamino.Mod

---@type luamino.ModState[]
local STATES = { "on", "off", "removed" }

---@param state luamino.ModState
---@return string
function switches.folder(state)
  return mods.folder() .. (state == "on" and "" or "_" .. state)
end

--- Outside the mods folder, a later mod of the same name has "~2" or the like after it.
---@param state luamino.ModState
---@param entry string
---@return luamino.KeptMod?
local function describe(state, entry)
  local path = switches.folder(state) .. "/" .. entry
  local file = state == "on" and entry or entry:gsub("~%d+$", "")
  local kind, root = (files.info(path) or {}).type, files.real_path(path)
  local form = kind == "folder" and "folder"
    or kind == "file" and (Mod.id_of(file) and "script" or file:lower():find("%.zip$") and "zip")
  if not (form and root) then return nil end
  local name = form == "folder" and file or file:gsub("%.[^.]*$", "")
  return { state = state, path = path, file = file, mod = Mod.new(form, root, path, name) }
end

--- Those that are on, then those that are off, and then those that were removed.
---@return luamino.KeptMod[]
function switches.list()
  local found = {}
  for _, state in ipairs(STATES) do
    for _, entry in ipairs(files.list(switches.folder(state)) or {}) do
      found[#found + 1] = describe(state, entry)
    end
  end
  return found
end

--- Where a mod can go. Raises a usage fault if it is to be on, and another of its name is.
---@param file string the name of its file or folder when it is on
---@param state luamino.ModState
---@return string
function switches.free_path(file, state)
  local folder, taken = switches.folder(state), {}
  fault.check(folder, files.make_folder(folder))
  for _, entry in ipairs(fault.check(folder, files.list(folder))) do
    taken[unicode.fold(entry)] = true
  end
  local entry, number = file, 1
  if state == "on" and taken[unicode.fold(entry)] then
    fault.usage("another mod named '%s' is on; switch that one off first", entry)
  end
  -- A name that itself ends in a number gets another, so that it comes back whole.
  if state ~= "on" and entry:find("~%d+$") then taken[unicode.fold(entry)] = true end
  while taken[unicode.fold(entry)] do
    number = number + 1
    entry = ("%s~%d"):format(file, number)
  end
  return folder .. "/" .. entry
end

--- Raises a usage fault, and leaves the mod where it is, if another of its name is already on.
---@param kept luamino.KeptMod
---@param state luamino.ModState
---@return string path where it now is
function switches.move(kept, state)
  fault.check(mods.folder(), files.make_folder(mods.folder()))
  local _ <close> = fault.check(mods.folder(), files.lock(mods.folder()))
  local path = switches.free_path(kept.file, state)
  fault.check(kept.path, os.rename(kept.path, path))
  return path
end

return switches
