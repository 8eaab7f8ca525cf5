--- Takes the handling from a settings file that TETR.IO has exported. That is JSON, named `.ttc`.
local fault = require("host.base.fault")
local files = require("luamino.files")
local json = require("host.base.json")
local schema = require("host.settings.schema")
local shell = require("host.base.shell")
local text = require("host.base.text")

local tetrio_handling = {}

local MAX_BYTES = 1024 * 1024

--- TETR.IO's instant soft drop, and the frames for which its `safelock` ignores a hard drop.
local INSTANT, SAFE_LOCK = 41, 7

---@param value any
---@return string? written
---@return string expected
local function frames(value)
  local amount = tonumber(value)
  return amount and ("%.6f frames"):format(amount), "0 to 60 frames"
end

---@param value any
---@return string? written
---@return string expected
local function factor(value)
  local amount = tonumber(value)
  return amount == INSTANT and "instant" or amount and ("%.6f"):format(amount), "1 to 1000"
end

---@param meanings table<any, string>
---@param expected string
---@return fun(value: any): string?, string
local function one_of(meanings, expected)
  return function(value)
    return meanings[value], expected
  end
end

local initial = one_of({ off = "off", hold = "on", tap = "on" }, "off, hold or tap")

--- Their name, ours, and a function that writes their value as our settings file would.
---@type [string, string, function][]
local FIELDS = {
  { "das", "das", frames },
  { "arr", "arr", frames },
  { "dcd", "dcd", frames },
  { "sdf", "sdf", factor },
  {
    "safelock",
    "drop_guard",
    one_of({ [true] = SAFE_LOCK .. " frames", [false] = "0 frames" }, "true or false"),
  },
  { "cancel", "keep_charge", one_of({ [true] = "off", [false] = "on" }, "true or false") },
  { "irs", "initial_turn", initial },
  { "ihs", "initial_hold", initial },
}

---@param path string
---@return boolean
function tetrio_handling.is_file(path)
  return path:lower():find("%.ttc$") ~= nil
end

--- Sets what the file holds. Raises a usage fault, and sets nothing, if any of that is wrong.
---@param path string
---@param settings luamino.Settings they are yet to be saved
---@param prefix string? "p2." for the second person
function tetrio_handling.import(path, settings, prefix)
  local config, cause, line = json.decode(text.read(path, MAX_BYTES))
  if not config then
    fault.usage("%s:%d: it is not a TETR.IO settings file: %s", path, line or 1, cause)
  end
  local handling, found = assert(config).handling, {}
  for _, field in ipairs(type(handling) == "table" and FIELDS or {}) do
    local theirs, ours, write = field[1], field[2], field[3]
    if handling[theirs] ~= nil then
      local written, expected = write(handling[theirs])
      found[ours] = written and assert(schema.find(ours)).type.read(written)
      if found[ours] == nil then
        fault.usage("%s: handling.%s: expected %s", path, theirs, expected)
      end
    end
  end
  if next(found) == nil then fault.usage("%s: it holds no TETR.IO handling", path) end
  for name, value in pairs(found) do
    settings:set((prefix or "") .. name, value)
  end
end

--- The settings files in the places where a browser saves them.
---@param home string? by default, the user's home folder
---@return string[] paths
function tetrio_handling.find(home)
  local paths = {}
  home = home or os.getenv("USERPROFILE") or os.getenv("HOME")
  for _, place in ipairs(home and { "/Downloads", "/Desktop", "/Documents", "" } or {}) do
    local folder = shell.with_slashes(home .. place)
    for _, name in ipairs(files.list(folder) or {}) do
      if tetrio_handling.is_file(name) then paths[#paths + 1] = folder .. "/" .. name end
    end
  end
  return paths
end

return tetrio_handling
