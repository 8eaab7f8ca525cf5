--- The mods in a file of saves. They arrive as they were, since one that does not load may be
--- unfinished, a library, or waiting for another that is in the same file.
local Mod = require("host.mods.mod")
local contents_of = require("host.mods.contents")
local fault = require("host.base.fault")
local files = require("luamino.files")
local mods_folder = require("host.editors.mods_folder")
local sorted_keys = require("host.base.sorted_keys")
local switches = require("host.mods.switches")
local text = require("host.base.text")

local saved_mods = {}

local MAX_BYTES = 256 << 20

--- The files of the mods that are on or off, by their paths in the folder for those.
---@param state luamino.ModState
---@return table<string, string>
function saved_mods.export(state)
  local contents, folder = {}, switches.folder(state)
  local function read(path)
    return fault.check(path, text.read_bytes(path, MAX_BYTES))
  end
  for _, name in ipairs(files.list(folder) or {}) do
    local root = files.real_path(folder .. "/" .. name)
    local kind = root and (files.info(root) or {}).type
    if root and kind == "file" then contents[name] = read(root) end
    if root and kind == "folder" then
      local mod = Mod.new("folder", root, root, "")
      for _, path in ipairs(fault.check(root, mod:walk(true))) do
        contents[name .. "/" .. path] = mod:file_of(path) and read(root .. "/" .. path) or nil
      end
    end
  end
  return contents
end

---@param contents table<string, string>
---@return table<string, luamino.Contents> by each mod's name
local function by_mod(contents)
  local grouped = {}
  for path, bytes in pairs(contents) do
    local name, rest = path:match("^([^/]*)/?(.*)$")
    grouped[name] = grouped[name] or {}
    grouped[name][rest] = bytes
  end
  return grouped
end

--- Is equal for two mods that have the same name and files.
---@param name string
---@param own luamino.Contents
---@return string
local function identity(name, own)
  local parts = { (name:gsub("~%d+$", "")) }
  for _, rest in ipairs(sorted_keys(own)) do
    parts[#parts + 1] = ("s4s4"):pack(rest, own[rest])
  end
  return table.concat(parts, "/")
end

---@param name string
---@param own luamino.Contents
---@return string stem
---@return string extension
local function split(name, own)
  local stem, extension = name:match("^(.+)(%.[^.]*)$")
  if stem and own[""] then return stem, extension end
  return name, ""
end

--- One whose name is taken gets a number, and is known by that at the next import.
---@param contents table<string, string>
---@param problems string[]
---@return integer added
function saved_mods.import(contents, problems)
  local is_here, added, theirs = {}, 0, by_mod(contents)
  for name, own in pairs(next(contents) and by_mod(saved_mods.export("on")) or {}) do
    local stem, extension = split(name, own)
    is_here[identity(name, own)] = true
    is_here[identity(stem:gsub("_%d+$", "") .. extension, own)] = true
  end
  local taken = mods_folder.names()
  for _, name in ipairs(sorted_keys(theirs)) do
    local own = theirs[name]
    if not is_here[identity(name, own)] then
      local stem, extension = split(name, own)
      local ok, problem = fault.catch(mods_folder.add, stem, extension, function(path)
        contents_of.write(path, own)
      end, taken)
      added = added + (ok and 1 or 0)
      if not ok then table.insert(problems, "a mod was left out: " .. problem.message) end
    end
  end
  return added
end

--- They stay off. One that the player has already, in any state, is passed over.
---@param contents table<string, string>
---@return integer added
function saved_mods.import_off(contents)
  local is_here, added = {}, 0
  for _, state in ipairs(next(contents) and { "on", "off", "removed" } or {}) do
    for name, own in pairs(by_mod(saved_mods.export(state))) do
      is_here[identity(name, own)] = true
    end
  end
  for name, own in pairs(by_mod(contents)) do
    if not is_here[identity(name, own)] then
      contents_of.write(switches.free_path(name:gsub("~%d+$", ""), "off"), own)
      added = added + 1
    end
  end
  return added
end

return saved_mods
