--- A file that keeps named items, of a few kinds, from one run to the next.
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local msgpack = require("host.base.msgpack")
local text = require("host.base.text")
local validate = require("host.base.validate")

local VERSION, MAX_BYTES = 1, 16 * 1024 * 1024

local TABLE = validate.type("table")

--- Several copies of the program share the file, so each writes only the items that it has changed.
---@class luamino.ItemFile
---@field private path string
---@field private kinds table<string, luamino.Validator>
---@field private known table<string, table<string, string>> each item as last encoded
local ItemFile = {}
ItemFile.__index = ItemFile

--- Raises a usage fault if the file is damaged or newer.
---@private
---@return table<string, any> all the `version`, and for each kind its items by name
function ItemFile:read()
  if not files.info(self.path) then return { version = VERSION } end
  local all = msgpack.decode(fault.check(self.path, text.read_bytes(self.path, MAX_BYTES)))
  local version = not TABLE(all) and all.version
  if math.type(version) == "integer" and version > VERSION then
    fault.usage("%s: it is from a newer version of Luamino, so nothing is kept in it", self.path)
  end
  local is_sound = version == VERSION
  for kind, item in pairs(self.kinds) do
    is_sound = is_sound and not validate.optional(validate.map(item))(all[kind])
  end
  if is_sound then return all end
  return fault.usage("%s: it is damaged; move it away so that a new one can be kept", self.path)
end

---@param items table<string, table>
---@return table<string, string>
local function encode_each(items)
  local encoded = {}
  for name, item in pairs(items) do
    encoded[name] = msgpack.encode(item)
  end
  return encoded
end

---@param name string of the file, in the data folder
---@param kinds table<string, luamino.Validator> the shape of one item of each kind
---@return luamino.ItemFile
function ItemFile.new(name, kinds)
  return setmetatable({ path = folders.data .. "/" .. name, kinds = kinds, known = {} }, ItemFile)
end

--- Raises a usage fault if the file cannot be read.
---@return table<string, table<string, table>> all the items of each kind, by name
function ItemFile:load()
  local all = self:read()
  for kind in pairs(self.kinds) do
    all[kind] = all[kind] or {}
    self.known[kind] = encode_each(all[kind])
  end
  return all
end

--- Writes the items that have been added, changed or removed. Raises a usage fault if it cannot.
---@param kind string
---@param items table<string, table> all of that kind, by name
function ItemFile:keep(kind, items)
  local before, now, changed = self.known[kind] or {}, encode_each(items), {}
  for name in pairs(copy(before, now)) do
    changed[name] = before[name] ~= now[name] or nil
  end
  if not next(changed) then return end
  fault.check(folders.data, files.make_folder(folders.data))
  local _ <close> = fault.check(folders.data, files.lock(folders.data))
  local all = self:read()
  all[kind] = all[kind] or {}
  for name in pairs(changed) do
    local theirs = all[kind][name]
    -- Saving or discarding an item here must not remove what another copy has since made of it.
    if items[name] or theirs and msgpack.encode(theirs) == before[name] then
      all[kind][name] = items[name]
    end
  end
  fault.check(self.path, files.replace(self.path, msgpack.encode(all)))
  self.known[kind] = now
end

return ItemFile
