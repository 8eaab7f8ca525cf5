--- Copies a mod into the mods folder. A broken one is refused, and leaves nothing there.
local Mod = require("host.mods.mod")
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local files = require("luamino.files")
local mods = require("host.mods")
local mods_folder = require("host.editors.mods_folder")
local on_close = require("host.base.on_close")
local read = require("host.mods.contents").read
local system = require("luamino.system")

--- Removes the files that `write` made, and the folders that this leaves empty.
---@param root string
---@param contents luamino.Contents
local function remove(root, contents)
  for path in pairs(contents) do
    while path ~= "" and os.remove(root .. "/" .. path) do
      path = path:match("^(.*)/") or ""
    end
  end
  os.remove(root)
end

--- The copy is made under a hidden name, so that half a mod is never listed.
---@param target string
---@param contents luamino.Contents
local function write(target, contents)
  if contents[""] then return fault.check(target, files.replace(target, contents[""])) end
  local part = ("%s/.part-%d"):format(mods.folder(), system.process_id)
  local _ <close> = on_close(function()
    remove(part, contents)
  end)
  for path, bytes in pairs(contents) do
    local whole = part .. "/" .. path
    fault.check(target, files.make_folder(whole:match("^(.*)/")))
    local file <close> = fault.check(target, io.open(whole, "wb"))
    fault.check(target, file:write(bytes))
    fault.check(target, file:flush())
  end
  fault.check(target, os.rename(part, target))
end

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
