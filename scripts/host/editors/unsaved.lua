--- Keeps work that has not been saved as a mod from one run to the next; see
--- docs/reference/formats.md.
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local msgpack = require("host.base.msgpack")
local text = require("host.base.text")
local validate = require("host.base.validate")

local VERSION, MAX_BYTES = 1, 16 * 1024 * 1024

local STRING, TABLE = validate.type("string"), validate.type("table")

---@param ... type
---@return luamino.Validator
local function maybe(...)
  return validate.type("nil", ...)
end

local PICTURE = validate.list(validate.type("string", "table"))

--- The shape of one item of each kind of work.
local KINDS = {
  pieces = validate.list(validate.record({
    name = STRING,
    colors = validate.optional(validate.map(STRING)),
    shape = validate.optional(PICTURE),
    states = validate.optional(validate.list(PICTURE)),
  })),
  board = validate.record({
    cells = validate.list(
      validate.record({ validate.integer(0, 63), validate.integer(0, 1000000), STRING })
    ),
    queue = validate.list(STRING),
    hold = maybe("string"),
  }),
  custom = validate.record({
    mode = STRING,
    with = validate.map(validate.type("boolean")),
    width = maybe("number"),
    height = maybe("number"),
    goal = maybe("string"),
    gravity = maybe("string"),
    lock = maybe("number"),
  }),
}

---@alias luamino.WorkKind "pieces"|"board"|"custom"

--- Several copies of the program share the file, so each writes only the items that it has changed.
---@class luamino.Unsaved
---@field private known table<luamino.WorkKind, table<string, string>> each item as last encoded
local Unsaved = {}
Unsaved.__index = Unsaved

---@return string
local function path()
  return folders.data .. "/unsaved.work"
end

--- Raises a usage fault if the file is damaged or newer.
---@return table<string, any> work the `version`, and for each kind its items by name
local function read()
  if not files.info(path()) then return { version = VERSION } end
  local work = msgpack.decode(fault.check(path(), text.read_bytes(path(), MAX_BYTES)))
  local version = not TABLE(work) and work.version
  if math.type(version) == "integer" and version > VERSION then
    fault.usage("%s: it is from a newer version of Luamino, so no work is kept in it", path())
  end
  local is_sound = version == VERSION
  for kind, item in pairs(KINDS) do
    is_sound = is_sound and not validate.optional(validate.map(item))(work[kind])
  end
  if is_sound then return work end
  return fault.usage("%s: it is damaged; move it away so that unsaved work is kept again", path())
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

---@return luamino.Unsaved
function Unsaved.new()
  return setmetatable({ known = {} }, Unsaved)
end

--- Raises a usage fault if the file cannot be read.
---@return table<luamino.WorkKind, table<string, table>> work the items of each kind, by name
function Unsaved:load()
  local work = read()
  for kind in pairs(KINDS) do
    work[kind] = work[kind] or {}
    self.known[kind] = encode_each(work[kind])
  end
  return work
end

--- Writes the items that have been added, changed or removed. Raises a usage fault if it cannot.
---@param kind luamino.WorkKind
---@param items table<string, table> all of that kind, by name
function Unsaved:keep(kind, items)
  local before, now, changed = self.known[kind] or {}, encode_each(items), {}
  for name in pairs(copy(before, now)) do
    changed[name] = before[name] ~= now[name] or nil
  end
  if not next(changed) then return end
  fault.check(folders.data, files.make_folder(folders.data))
  local _ <close> = fault.check(folders.data, files.lock(folders.data))
  local work = read()
  work[kind] = work[kind] or {}
  for name in pairs(changed) do
    local theirs = work[kind][name]
    -- Saving or discarding a set here must not remove what another copy has since made of it.
    if items[name] or theirs and msgpack.encode(theirs) == before[name] then
      work[kind][name] = items[name]
    end
  end
  fault.check(path(), files.replace(path(), msgpack.encode(work)))
  self.known[kind] = now
end

return Unsaved
