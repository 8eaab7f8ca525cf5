--- All the mods that this process knows: the shipped rules, the installed ones, and those given by
--- path. A script's name is its mod's key, a slash, and its path in the mod. That is all a rules
--- state or a replay ever sees of where it is.
local Mod = require("host.mods.mod")
local files = require("luamino.files")
local folders = require("host.base.folders")
local shell = require("host.base.shell")
local standalone = require("host.base.standalone")
local system = require("luamino.system")

local mods = {}

local MAX_ASSET = 16 * 1024 * 1024

--- The key that starts a full id, or that follows "@" in a variant.
local KEY_IN_WORDS = "%f[^@\0][^/@]+%f[/]"

---@type table<string, luamino.Mod>, table<string, luamino.Mod>
local by_key, by_root = {}, {}

--- By key, the mods that have come over the network, for as long as something else holds them.
---@type table<string, luamino.Mod>
local lent = setmetatable({}, { __mode = "v" })

--- The mod of the scripts that lie in the user's home folder, once one has been opened.
---@type luamino.Mod?
local at_home

---@param form "script"|"folder"|"zip"|"loose"
---@param root string
---@param shown string
---@param name? string
---@return luamino.Mod
local function register(form, root, shown, name)
  local mod = by_root[form .. root]
  if mod then return mod end
  name = name or root:match("[^/]+$") or "root"
  if form == "script" or form == "zip" then name = name:gsub("%.[^.]*$", "") end
  mod = Mod.new(form, root, shown, name)
  -- That folder is named after the user, and a key goes into replays and to servers.
  if form == "loose" and root == files.real_path(folders.home) then
    at_home, mod.alias, mod.key = mod, "home", "home"
  end
  local count = 1
  -- Records go by the key, so a mod that has replaced one of its name must get that one's key.
  while by_key[mod.key] and files.info(by_key[mod.key].root) do
    count = count + 1
    mod.key = (mod.alias or name) .. "~" .. count
  end
  local gone = by_key[mod.key]
  if gone then by_root[gone.form .. gone.root] = nil end
  by_key[mod.key], by_root[form .. root] = mod, mod
  return mod
end

local RULES = system.data_folder .. "/scripts/rules"
mods.shipped = register("folder", files.real_path(RULES) or RULES, RULES, "luamino")

---@return string
function mods.folder()
  return folders.data .. "/mods"
end

---@param path string
---@return ("script"|"folder"|"zip")?
local function form_of(path)
  local info = files.info(path)
  if info and info.type == "folder" then return "folder" end
  if not info or info.type ~= "file" then return nil end
  return (Mod.id_of(path) or Mod.is_misnamed(path)) and "script"
    or path:sub(-4):lower() == ".zip" and "zip"
    or nil
end

---@type luamino.Mod[]? what stands in for the mods folder
local only

--- From now on the mod at a path, if there is one, counts as the only one that is installed.
---@param path string
---@return luamino.Mod?
function mods.keep_only(path)
  local root = files.real_path(path)
  local form = root and form_of(root)
  only = { root and form and register(form, root, path) or nil }
  return only[1]
end

if standalone.game then mods.keep_only(standalone.folder .. "/mod/" .. standalone.game.mod) end

--- What is in the mods folder now. An exported game has its own mod instead.
---@return luamino.Mod[]
function mods.installed()
  if only then return { only[1] } end
  local found = {}
  for _, name in ipairs(files.list(mods.folder()) or {}) do
    local path = mods.folder() .. "/" .. name
    local form, root = form_of(path), files.real_path(path)
    if form and root then found[#found + 1] = register(form, root, path, name) end
  end
  return found
end

--- The shipped rules, and then the installed mods.
---@return luamino.Mod[]
function mods.all()
  return { mods.shipped, table.unpack(mods.installed()) }
end

--- The shipped or installed mod that a real path lies in or is, and the path within it.
---@param real string
---@return luamino.Mod?
---@return string? inner nil for the mod itself
function mods.enclosing(real)
  for _, mod in ipairs(mods.all()) do
    if real == mod.root then return mod end
    if real:sub(1, #mod.root + 1) == mod.root .. "/" then return mod, real:sub(#mod.root + 2) end
  end
end

--- The nearest folder that holds a script and has a manifest. A home folder is never a mod.
---@param real string the script's path
---@return string?
local function folder_with_manifest(real)
  local home, folder = files.real_path(folders.home), real:match("^(.*)/")
  for _ = 0, Mod.MAX_DEPTH do
    if not folder or folder == home or not folder:find("/") then return nil end
    if files.info(folder .. "/" .. Mod.MANIFEST) then return folder end
    folder = folder:match("^(.*)/")
  end
end

--- Opens the mod at a path that the user gave: a script, a folder, a zip file or a script in one.
--- As for rsync, "/./" marks the top: "mine/./modes/a.lua" is a script of the folder mod "mine".
---@param path string
---@return luamino.Mod? mod
---@return string? inner the script meant, if it is not the whole mod; or else the cause of failure
function mods.open(path)
  path = shell.with_slashes(path)
  local top, inner = path:match("^(.-%.[Zz][Ii][Pp])/(.+)$")
  if not (top and form_of(top) == "zip") then
    top, inner = path:match("^(.*[^/.])/%./(.+)$")
  end
  inner = inner and (Mod.beside("", inner) or inner)
  local real, cause = files.real_path(top or path)
  if not real then return nil, cause end
  local form = form_of(real)
  if not form then return nil, "a mod is a .lua file, a folder or a .zip file" end
  if form == "script" and Mod.is_misnamed(real) then return nil, Mod.MISNAMED end
  local mod, within = mods.enclosing(real)
  if mod and (not within or Mod.id_of(real)) then return mod, within or inner end
  if form ~= "script" then return register(form, real, top or path), inner end
  local whole = folder_with_manifest(real)
  local folder = whole or real:match("^(.*)/")
  local name = real:sub(#folder + 2)
  local shown = path:sub(-#name) == name and path:sub(1, -#name - 1) or folder
  if whole and shown == "" then shown = "." end
  return register(whole and "folder" or "loose", folder, shown), name
end

--- A mode's full id or a variant, with each installed mod under the key that it will have in later
--- runs. In this one, a namesake that was opened by its path may have taken that key first.
---@param words string
---@return string
function mods.with_lasting_keys(words)
  if not words:find("~%d+/") then return words end
  local keys, counts = {}, {}
  for _, mod in ipairs(mods.all()) do
    if not keys[mod.key] then
      local count = (counts[mod.name] or 0) + 1
      counts[mod.name], keys[mod.key] = count, count == 1 and mod.name or mod.name .. "~" .. count
    end
  end
  return (words:gsub(KEY_IN_WORDS, keys))
end

--- A mode's full id or a variant as the records know it: by a mod's name, and not its alias.
---@param words string
---@return string
function mods.without_alias(words)
  if not at_home then return words end
  local names = { [at_home.key] = at_home.name }
  return (words:gsub(KEY_IN_WORDS, names))
end

--- Lets the images and sounds of a mod that is not installed be read by their handles.
---@param mod luamino.Mod
function mods.lend(mod)
  lent[mod.key] = mod
end

--- The mod of a script or an asset, and its path there.
---@param name string
---@return luamino.Mod?
---@return string path
function mods.split(name)
  local key, path = name:match("^([^/]*)/?(.*)$")
  return by_key[key] or lent[key], path
end

---@param name string of a script or an asset
---@param limit integer in bytes
---@return string? bytes
---@return string? cause
function mods.read(name, limit)
  local mod, path = mods.split(name)
  if not mod then return nil, "its mod is not installed" end
  return mod:read(path, limit)
end

--- The contents of an image or a sound that a script has named with `asset`.
---@param handle string
---@return string? bytes
---@return string? cause
function mods.asset(handle)
  return mods.read(handle, MAX_ASSET)
end

--- How a message names a script.
---@param script string
---@return string
function mods.show(script)
  local mod, path = mods.split(script)
  if not mod then return script end
  return path == "" and mod.shown or mod:show(path)
end

return mods
