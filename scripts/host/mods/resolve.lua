--- Says which scripts an id or a path could mean. Only running a script tells its kind, so the
--- engine chooses among them, asking for one tier of candidates after another.
local Mod = require("host.mods.mod")
local ModIndex = require("host.mods.index")
local fault = require("host.base.fault")
local files = require("luamino.files")
local mods = require("host.mods")
local spelling = require("engine.util.spelling")
local unicode = require("luamino.unicode")

local resolve = {}

---@param id string
---@return boolean
function resolve.looks_like_path(id)
  return (Mod.id_of(id) or id:lower():find("%.zip$") or id:find("^%.?%.?/") or id:find("^%.%.?$"))
    ~= nil
end

--- The scripts of some mods that have an id, or with no id, all of them.
---@param index luamino.ModIndex
---@param among luamino.Mod[]
---@param id string?
---@param except? string
---@return string[]
local function scripts_named(index, among, id, except)
  local found = {}
  for _, mod in ipairs(among) do
    for _, path in ipairs(id and index:named(mod, id) or index:scripts(mod) or {}) do
      local script = mod.key .. "/" .. path
      if script ~= except then found[#found + 1] = script end
    end
  end
  return found
end

---@param index luamino.ModIndex
---@param id string that no script has
---@return string
local function in_lower_case(index, id)
  for _, mod in ipairs(index:installed()) do
    if mod.name == id then return id end
  end
  local lower = unicode.lower(id)
  return scripts_named(index, index:all(), lower)[1] and lower or id
end

--- Whether an id may be a definition's. A shipped script below its kind's folder is only a module.
---@param index luamino.ModIndex
---@param id string
---@return boolean
local function is_known(index, id)
  for _, script in ipairs(scripts_named(index, index:all(), id)) do
    if not script:find("^luamino/[^/]+/[^/]+/") then return true end
  end
  return false
end

--- Replaces a path that the user gave by "@" and a name that says nothing of the user's folders.
--- An id whose capitals match nothing is put in lower case, if that does. Raises a usage fault if
--- the path cannot be opened.
---@param id string
---@return string
function resolve.pin(id)
  -- An installed mod's key is known only once the folder has been listed.
  if id:find("^@") and not mods.split(id:sub(2)) then mods.installed() end
  if id:find("^@") and mods.split(id:sub(2)) then return id end
  if not (resolve.looks_like_path(id) or Mod.is_misnamed(id)) then
    -- A folder in the working directory does not hide a definition of the same name.
    local is_folder, index = (files.info(id) or {}).type == "folder", ModIndex.new()
    if not (is_folder or id:find("%u")) or is_known(index, id) then return id end
    if not is_folder then return in_lower_case(index, id) end
  end
  local mod, inner = mods.open(id)
  if not mod then return fault.usage("%s: %s", id, inner) end
  local readable, cause
  if inner then
    inner = mod:spelling_of(inner)
    readable, cause = mod:file_of(inner)
    local wrapped = not readable and mod:spelling_of(ModIndex.new():wrapper(mod) .. inner)
    if wrapped and mod:file_of(wrapped) then
      inner, readable = wrapped, true
    end
  else
    readable, cause = mod:scripts()
  end
  -- A zip file that cannot be unpacked is a faulty mod, not a wrong call.
  if not readable then (inner and fault.usage or fault.script)("%s: %s", id, cause) end
  return "@" .. mod.key .. (inner and "/" .. inner or "")
end

--- The path of the folder in the working directory that a word names, if that has scripts in it.
---@param word string
---@return string?
function resolve.as_folder(word)
  if resolve.looks_like_path(word) or (files.info(word) or {}).type ~= "folder" then return nil end
  local mod = mods.open(word)
  return mod and (mod:scripts() or {})[1] and "./" .. word or nil
end

--- A whole mod stands for the script that is named like it, or `main`, or else for all of them.
---@param index luamino.ModIndex
---@param name string
---@return string[][]
local function pinned_tiers(index, name)
  local mod, path = index:split(name)
  if not mod then return {} end
  if path ~= "" then return { { name } } end
  local only = { mod }
  return {
    scripts_named(index, only, mod.name),
    scripts_named(index, only, "main"),
    scripts_named(index, only),
  }
end

---@param index luamino.ModIndex
---@param id string
---@param from string
---@return string[]
local function own_scripts(index, id, from)
  local mod, path = index:split(from)
  if not mod then return {} end
  if mod.form ~= "loose" then return scripts_named(index, { mod }, id, from) end
  local sibling = Mod.beside(path, id .. ".lua")
  return {
    sibling ~= path and sibling and mod:file_of(sibling) and mod.key .. "/" .. sibling or nil,
  }
end

---@param index luamino.ModIndex
---@param id string
---@param from string
---@return string[]
local function full_id_scripts(index, id, from)
  local mod_name, rest = id:match("^([^/]+)/(.+)$")
  local own, named = index:split(from), {}
  if own and own.name == mod_name then return own_scripts(index, rest, from) end
  for _, mod in ipairs(index:all()) do
    if mod.key == mod_name then return scripts_named(index, { mod }, rest) end
    if mod.name == mod_name then named[#named + 1] = mod end
  end
  return scripts_named(index, named, rest)
end

--- An installed mod's name stands for its script `main`.
---@param index luamino.ModIndex
---@param name string
---@return string[]
local function main_scripts(index, name)
  local named = {}
  for _, mod in ipairs(index:installed()) do
    if mod.name == name then named[#named + 1] = mod end
  end
  return scripts_named(index, named, "main")
end

--- The installed scripts whose id, or whose mod's name if they are its `main`, has other capitals.
---@param index luamino.ModIndex
---@param id string
---@return string[]
local function in_any_case(index, id)
  local found, folded = {}, unicode.fold(id)
  for _, mod in ipairs(index:installed()) do
    for _, path in ipairs(index:scripts(mod) or {}) do
      local name = Mod.id_of(path) --[[@as string]]
      if unicode.fold(name == "main" and mod.name or name) == folded then
        found[#found + 1] = mod.key .. "/" .. path
      end
    end
  end
  return found
end

---@param index luamino.ModIndex
---@param kind string
---@param id string
---@param from string
---@return string
local function unknown(index, kind, id, from)
  -- A script that names itself, with nothing else of that name to mean, has made a cycle.
  if Mod.id_of(from) == id then
    return ("this makes a cycle: '%s' is this very script"):format(id)
  end
  for _, mod in ipairs(index:installed()) do
    local _, cause = index:scripts(mod)
    if cause and mod.name:gsub("%.lua$", "") == id then
      return ("%s: %s"):format(mod.name, cause)
    end
  end
  local known = {}
  for _, script in ipairs(scripts_named(index, index:all())) do
    local folder = script:match("^luamino/(%l+)/")
    if not folder or folder:sub(1, #kind) == kind then known[#known + 1] = Mod.id_of(script) end
  end
  local hint = spelling.hint(id, known)
  if from == "" and not index.only and files.info(id .. ".lua") then
    hint = ("; did you mean '%s.lua'?"):format(id)
  end
  if hint == "" and (index:split(from) or {}).form == "loose" then
    hint = ("; if it is in another folder of your mod, put a %s at the mod's top"):format(
      Mod.MANIFEST
    )
  end
  return ("unknown %s '%s'%s"):format(kind == "" and "id" or kind, id, hint)
end

--- A file of a script's own mod.
---@param index luamino.ModIndex
---@param relative string
---@param from string the script
---@return string? name
---@return string? cause
function resolve.beside(index, relative, from)
  local mod, path = index:split(from)
  local target = mod and Mod.beside(path, relative)
  if not (mod and target) then return nil, ("'%s' is outside this mod"):format(relative) end
  target = mod:spelling_of(target)
  local file, cause = mod:file_of(target)
  if file then return mod.key .. "/" .. target end
  return nil, ("cannot find '%s': %s"):format(relative, mod:why_missing(target) or cause)
end

--- The script that `require(name)` means: NAME.lua or NAME/init.lua, beside the script or else in
--- the nearest folder above it in its mod. A name that starts with a dot is only looked for beside.
---@param index luamino.ModIndex
---@param name string
---@param from string the script
---@return string? name
---@return string? cause
function resolve.module(index, name, from)
  local path = name:gsub("%.lua$", ""):gsub("\\", "/")
  if not path:find("/") then path = path:gsub("%.", "/") end
  local _, depth = (select(2, index:split(from)) or ""):gsub("/", "")
  for up = 0, path:find("^[./]") and 0 or depth do
    local stem = ("../"):rep(up) .. path
    local found = resolve.beside(index, stem .. ".lua", from)
      or resolve.beside(index, stem .. "/init.lua", from)
    if found then return found end
  end
  return resolve.beside(index, path .. ".lua", from)
end

--- One tier of the scripts that an id could mean, or after the last tier nil and a message.
---@param index luamino.ModIndex
---@param kind string only for the message; may be ""
---@param id string
---@param from string the script that names it, or "" for the user
---@param tier integer from 1
---@return string[]? scripts
---@return string? cause
function resolve.find(index, kind, id, from, tier)
  if from == "" and id:find("^@") then
    local cause = ("'%s' holds no %s"):format(id, kind == "" and "definition" or kind)
    return pinned_tiers(index, id:sub(2))[tier], cause
  end
  if resolve.looks_like_path(id) then
    local script, cause = resolve.beside(index, id, from)
    return script and tier == 1 and { script } or nil, cause
  end
  if id:find("/") then
    if tier == 1 then return full_id_scripts(index, id, from) end
  elseif tier == 1 then
    return own_scripts(index, id, from)
  elseif tier <= 3 then
    return scripts_named(index, tier == 2 and { index.shipped } or index:installed(), id, from)
  elseif tier == 4 then
    return main_scripts(index, id)
  elseif tier == 5 and from == "" then
    return in_any_case(index, id)
  end
  return nil, unknown(index, kind, id, from)
end

return resolve
