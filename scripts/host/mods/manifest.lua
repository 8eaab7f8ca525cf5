--- What a mod says of itself in its file mod.json; see docs/modding/sharing.md. Reading it runs no
--- script.
local Mod = require("host.mods.mod")
local ModIndex = require("host.mods.index")
local fault = require("host.base.fault")
local json = require("host.base.json")
local sorted_keys = require("host.base.sorted_keys")
local spelling = require("engine.util.spelling")
local text = require("host.base.text")

local manifest = { NAME = Mod.MANIFEST, MAX_PICTURE_BYTES = 512 * 1024 }

local MAX_BYTES, MAX_PICTURE_SIDE = 16 * 1024, 512

--- The field `format`, which a manifest needs only if its own is higher.
local FORMAT = 1

--- How many characters each field may have.
local LONGEST = { title = 60, author = 60, version = 30, description = 300, picture = 200 }

---@class luamino.Manifest
---@field title string? the fields are nil where the mod gives none
---@field author string?
---@field version string?
---@field description string?
---@field picture string? the bytes of a square PNG image

---@param shown string
---@param source string
---@return table<string, string>
local function parse(shown, source)
  local fields, cause, line = json.decode(source)
  if not fields then fault.script("%s:%d: %s", shown, math.max(1, line or 1), cause) end
  ---@cast fields table
  if not source:find("^%s*{") then fault.script('%s:1: expected { "title": "..." }', shown) end
  if math.type(fields.format) and fields.format > FORMAT then
    fault.script("%s: it is for a newer version of Luamino", shown)
  end
  if fields.format == FORMAT then fields.format = nil end
  for _, name in ipairs(sorted_keys(fields)) do
    local value, at = fields[name], source:find(json.encode(name), 1, true) or 1
    local place = ("%s:%d"):format(shown, text.line_at(source, at))
    if name == "format" then
      fault.script("%s: format: expected %d", place, FORMAT)
    elseif not LONGEST[name] then
      fault.script(
        "%s: there is no field '%s'%s",
        place,
        name,
        spelling.hint(name, sorted_keys(LONGEST))
      )
    elseif type(value) ~= "string" then
      fault.script("%s: %s: expected text, in double quotes", place, name)
    elseif
      utf8.len(value) > LONGEST[name]
      or value:find("%c")
      or text.printable(value) ~= value
    then
      fault.script("%s: %s: expected one line of at most %d characters", place, name, LONGEST[name])
    end
    fields[name] = text.trim(value) ~= "" and text.trim(value) or nil
  end
  return fields
end

--- The width and height that a PNG file's header gives.
---@param bytes string
---@return integer? width
---@return integer? height
function manifest.picture_size(bytes)
  if #bytes < 24 or bytes:sub(1, 16) ~= "\x89PNG\r\n\26\n\0\0\0\rIHDR" then return nil end
  local width, height = (">I4I4"):unpack(bytes, 17)
  return width, height
end

---@param mod luamino.Mod
---@param from string the manifest's path
---@param relative string
---@return string? bytes
---@return string? cause
local function read_picture(mod, from, relative)
  local path = Mod.beside(from, relative)
  if not path then return nil, "it is outside the mod" end
  local bytes, cause = mod:read(mod:spelling_of(path), manifest.MAX_PICTURE_BYTES)
  if not bytes then return nil, cause end
  local width, height = manifest.picture_size(bytes)
  if not width then return nil, "it is not a PNG image" end
  if width == height and width <= MAX_PICTURE_SIDE then return bytes end
  local message = "it is %d by %d pixels, but must be square and at most %d wide"
  return nil, message:format(width, height, MAX_PICTURE_SIDE)
end

--- Reads the manifest at the top of a folder or zip mod, or in the one folder that wraps the mod.
--- It is empty if there is none. Raises a fault that names the file if it is wrong.
---@param mod luamino.Mod
---@return luamino.Manifest
function manifest.read(mod)
  if mod.form ~= "folder" and mod.form ~= "zip" then return {} end
  local path = mod:spelling_of(manifest.NAME)
  if not mod:file_of(path) then
    path = mod:spelling_of(ModIndex.new():wrapper(mod) .. manifest.NAME)
  end
  if not mod:file_of(path) then
    local cause = mod:why_missing(path) or mod:why_missing(manifest.NAME)
    return cause == Mod.MISNAMED and fault.script("%s.txt: %s", mod:show(manifest.NAME), cause)
      or {}
  end
  local shown = mod:show(path)
  local source, cause = mod:read(path, MAX_BYTES)
  if source then
    source, cause = text.decode(source)
  end
  if not source then return fault.script("%s: %s", shown, cause) end
  local fields = parse(shown, source)
  local relative = fields.picture
  if relative then
    local picture, problem = read_picture(mod, path, relative)
    if not picture then return fault.script("%s: picture: '%s': %s", shown, relative, problem) end
    fields.picture = picture
  end
  return fields --[[@as luamino.Manifest]]
end

return manifest
