--- Copies a mod into the mods folder. A broken one is refused, and leaves nothing there.
local Mod = require("host.mods.mod")
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local files = require("luamino.files")
local mod_contents = require("host.mods.contents")
local mods = require("host.mods")
local mods_folder = require("host.editors.mods_folder")

local read, remove, write = mod_contents.read, mod_contents.remove, mod_contents.write

---@param a luamino.Contents
---@param b luamino.Contents
---@return boolean
local function same(a, b)
  for path in pairs(copy(a, b)) do
    if a[path] ~= b[path] then return false end
  end
  return true
end

--- The installed mod that has this name, or that name and a number, and holds the same.
---@param name string
---@param contents luamino.Contents
---@return luamino.Mod?
local function find_copy(name, contents)
  for _, mod in ipairs(mods.installed()) do
    if mod.name == name or mod.name:gsub("_%d+$", "") == name then
      local ok, theirs = fault.catch(read, mod.root, mod.shown)
      if ok and same(contents, theirs) then return mod end
    end
  end
end

---@param path string
---@param real string
---@return string name
---@return string extension
local function split_name(path, real)
  local name, kind = real:match("[^/]*$"):gsub("^%.+", ""), fault.check(path, files.info(real)).type
  if kind == "folder" then return name, "" end
  local stem, extension = name:match("^(.+)(%.[^.]*)$")
  if Mod.is_misnamed(name) then fault.usage("%s: %s", path, Mod.MISNAMED) end
  if kind ~= "file" or not (stem and (Mod.id_of(name) or extension:lower() == ".zip")) then
    fault.usage("%s: a mod is a .lua file, a folder or a .zip file", path)
  end
  return stem, extension
end

--- Raises a fault, which names the user's own file, unless the copy holds a good definition.
---@param path string
---@param target string
---@param contents luamino.Contents
local function verify(path, target, contents)
  local mod, problems = mods.open(target), {}
  if mod and catalog.of_mod(mod, problems)[1] then return end
  remove(target, contents)
  local message = problems[1] or ("%s: it holds no definition"):format(target)
  fault.script("%s", message:gsub(target:gsub("%p", "%%%0"), { [target] = path }))
end

--- Installs the script, folder or zip file at a path, unless the same is there already.
---@param path string
---@return string installed its path in the mods folder
---@return boolean is_new
local function install(path)
  local real = fault.check(path, files.real_path(path))
  local known = mods.enclosing(real)
  if known then return known.shown, false end
  local name, extension = split_name(path, real)
  local contents = read(real, path)
  if not next(contents) then fault.usage("%s: it holds no definition", path) end
  known = find_copy(name, contents)
  if known then return known.shown, false end
  local target = mods_folder.add(name, contents[""] and extension or "", function(free)
    write(free, contents)
  end)
  verify(path, target, contents)
  return target, true
end

return install
