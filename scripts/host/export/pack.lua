--- Checks a mod's folder, and writes the zip file in which to share it.
local Mod = require("host.mods.mod")
local archive = require("luamino.archive")
local contents = require("host.mods.contents")
local fault = require("host.base.fault")
local files = require("luamino.files")
local manifest = require("host.mods.manifest")
local mods = require("host.mods")
local output = require("host.export.output")
local sorted_keys = require("host.base.sorted_keys")
local text = require("host.base.text")
local unicode = require("luamino.unicode")

local pack = {}

local MAX_ZIP = 128 * 1024 * 1024

--- The names, in lower case, that editors and file managers leave behind.
-- stylua: ignore
local LITTER = {
  "~$", "^#.*#$", "%.sw[op]$", "%.bak$", "%.orig$", "%.rej$", "%.tmp$", "^thumbs%.db$",
  "^desktop%.ini$", "^~%$",
}

--- A zip file ends in the length of its comment, and the comment.
local NO_COMMENT = "\0\0"

--- The comment by which a file shows that it was packed from a mod of this name, and is unchanged.
---@param body string all that comes before the comment's length
---@param name string
---@return string
local function ending(body, name)
  return ("<s2"):pack("luamino pack " .. output.hash(name .. "\0" .. body))
end

---@param path string
---@param name string
---@return boolean
local function may_write(path, name)
  local info = files.info(path)
  if not info then return os.rename(path, path) ~= true end
  local bytes = info.type == "file"
    and files.real_path(path) == path
    and text.read_bytes(path, MAX_ZIP)
  local length = #ending("", name)
  return bytes and bytes:sub(-length) == ending(bytes:sub(1, -length - 1), name) or false
end

---@param path string
---@return boolean
local function is_litter(path)
  for part in path:lower():gmatch("[^/]+") do
    for _, pattern in ipairs(LITTER) do
      if part:find(pattern) then return true end
    end
  end
  return false
end

--- The files to pack, and those that are left out although they are not hidden.
---@param mod luamino.Mod
---@return luamino.Contents
---@return string[] left_out
local function gather(mod)
  local all, left_out, folded = contents.read(mod.root, mod.shown), {}, {}
  for _, path in ipairs(fault.check(mod.shown, mod:walk(true))) do
    if is_litter(path) or not all[path] then
      all[path], left_out[#left_out + 1] = nil, path
    elseif not utf8.len(path) or path:find('[%c<>:"\\|?*]') then
      fault.script("%s: not every system allows this name; rename it", mod:show(path))
    elseif folded[unicode.fold(path)] then
      local message = "%s: some systems cannot tell this name from '%s'; rename one"
      fault.script(message, mod:show(path), folded[unicode.fold(path)])
    else
      folded[unicode.fold(path)] = path
    end
  end
  table.sort(left_out)
  return all, left_out
end

--- The real path of the file to write. By default it is named after the folder, and goes in the
--- working directory, or beside the folder if that is where the user is.
---@param mod luamino.Mod
---@param given string?
---@return string path
---@return string shown
local function target_of(mod, given)
  local shown = given or mod.name .. ".zip"
  if not shown:lower():find("[^/]%.zip$") then
    fault.usage("%s: its name must end in .zip", shown)
  end
  local function is_in(folder, top)
    return top and (folder .. "/"):sub(1, #top + 1) == top .. "/"
  end
  local above, name = shown:match("^(.-)([^/]*)$")
  local folder = fault.check(shown, files.real_path(above .. "."))
  if not given and is_in(folder, mod.root) then
    folder = mod.root:match("^(.*)/")
    shown = folder .. "/" .. name
  end
  if is_in(folder, mod.root) or is_in(folder, files.real_path(mods.folder())) then
    fault.usage("%s would be in a mod or among the mods; name a file somewhere else", shown)
  end
  return folder:gsub("/$", "") .. "/" .. name, shown
end

--- Checks the zip file as a player will have it, with no other mod and none of what was left out.
---@param bytes string
---@param mod luamino.Mod
---@param verify fun(path: string, effort: integer): boolean
---@return boolean
local function stands_alone(bytes, mod, verify)
  local scratch = os.tmpname()
  local path = ("%s.d/%s.zip"):format(scratch, mod.name)
  local _ <close> = require("host.base.on_close")(function()
    os.remove(path)
    os.remove(scratch .. ".d")
    os.remove(scratch)
  end)
  fault.check(path, files.make_folder(scratch .. ".d"))
  fault.check(path, files.replace(path, bytes))
  local packed = mods.keep_only(path) --[[@as luamino.Mod]]
  packed.shown = mod.shown
  manifest.read(packed)
  return verify(path, 0)
end

--- What was packed.
---@class luamino.Packed
---@field path string
---@field about luamino.Manifest
---@field files integer
---@field bytes integer
---@field left_out string[]

--- Raises a fault, and writes nothing, if the folder cannot be packed or the file is not ours.
---@param folder string
---@param file string?
---@param verify fun(path: string, effort: integer?): boolean checks a mod, and reports its problems
---@return luamino.Packed? packed nil if the mod has problems
function pack.run(folder, file, verify)
  local root = fault.check(folder, files.real_path(folder))
  if (files.info(root) or {}).type ~= "folder" then
    fault.usage("%s is not a folder; a mod of one file can be shared as it is", folder)
  end
  local mod = Mod.new("folder", root, folder, root:match("[^/]*$"))
  local path, shown = target_of(mod, file)
  local function make_sure()
    if may_write(path, mod.name) then return end
    fault.usage(
      "%s is not what `pack` wrote for this mod; move it away, or name another file",
      shown
    )
  end
  make_sure()
  local about, all, left_out = manifest.read(mod), gather(mod)
  if not verify(folder:find("^[./]") and folder or folder:find(":") and root or "./" .. folder) then
    return nil
  end
  local paths = sorted_keys(all)
  local body = fault.check(shown, archive.pack(paths, all)):sub(1, -#NO_COMMENT - 1)
  local bytes = body .. ending(body, mod.name)
  if not stands_alone(bytes, mod, verify) then
    fault.script("%s: it needs another mod, or a file that is left out of the zip file", folder)
  end
  make_sure()
  fault.check(shown, files.replace(path, bytes))
  return { path = shown, about = about, files = #paths, bytes = #bytes, left_out = left_out }
end

return pack
