--- Finds a joystick in the player's gamepad mappings, which are lines in SDL's format:
--- `GUID,name,a:b0,leftx:a0,dpup:h0.1,platform:Linux,`. GLFW's own reader drops a whole line for a
--- stick made of buttons, for a control that the device lacks, or for a checksum in the GUID.
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local text = require("host.base.text")

local mappings = {}

--- One of a joystick's controls, and the gamepad's control that it works.
---@class luamino.PadWire
---@field kind "button"|"axis"|"hat"
---@field index integer
---@field bit? integer of a hat
---@field half? integer 1 or -1, if only that half of the axis counts
---@field is_inverted? boolean
---@field control string as in a `pad` event
---@field way? integer 1 or -1, if it moves a stick only that way

---@class luamino.PadMapping
---@field name string
---@field wires luamino.PadWire[]

local MAX_BYTES = 8 * 1024 * 1024

-- stylua: ignore
local CONTROLS = {
  a = "a", b = "b", x = "x", y = "y", back = "back", start = "start", guide = "guide",
  leftshoulder = "left_bumper", rightshoulder = "right_bumper",
  lefttrigger = "left_trigger", righttrigger = "right_trigger",
  leftstick = "left_thumb", rightstick = "right_thumb",
  leftx = "left_x", lefty = "left_y", rightx = "right_x", righty = "right_y",
  dpup = "dpad_up", dpright = "dpad_right", dpdown = "dpad_down", dpleft = "dpad_left",
}
local KINDS, SIGNS = { a = "axis", b = "button", h = "hat" }, { ["+"] = 1, ["-"] = -1 }

--- Words that SDL takes in the place of a GUID, for its own drivers.
local DRIVERS = { xinput = true, default = true, hidapi = true }

---@param line string in lower case, from the first field after the name
---@return luamino.PadWire[]? wires
---@return string? cause
local function read_wires(line)
  local wires = {}
  for field in line:gsub("%s", ""):gmatch("[^,]+") do
    local way, name, source = field:match("^([+-]?)([^:]*):(.*)")
    if not name then return nil, ("expected a field such as a:b0, not '%s'"):format(field) end
    if CONTROLS[name] and source ~= "" then
      local half, kind, index, bit, tilde = source:match("^([+-]?)([abh])(%d%d?%d?)%.?(%d?)(~?)$")
      if not kind or (kind == "h") ~= (bit ~= "") then
        return nil, ("%s: expected a control such as b0, a1 or h0.4"):format(field)
      end
      wires[#wires + 1] = {
        kind = KINDS[kind],
        index = tonumber(index),
        bit = tonumber(bit),
        half = SIGNS[half],
        is_inverted = tilde == "~",
        control = CONTROLS[name],
        way = SIGNS[way],
      }
    end
  end
  return wires
end

--- The mappings' texts by their names for messages, from the weakest to the strongest.
---@param problems string[]
---@return [string, string][]
local function read_sources(problems)
  local sources, own = {}, folders.config .. "/gamecontrollerdb.txt"
  for _, path in ipairs({ own, os.getenv("SDL_GAMECONTROLLERCONFIG_FILE") }) do
    if path ~= "" and (path ~= own or files.info(own)) then
      local ok, result = fault.catch(text.read, path, MAX_BYTES)
      if not ok then problems[#problems + 1] = result.message end
      sources[#sources + 1] = { path, ok and result or "" }
    end
  end
  sources[#sources + 1] =
    { "SDL_GAMECONTROLLERCONFIG", text.decode(os.getenv("SDL_GAMECONTROLLERCONFIG") or "") or "" }
  return sources
end

--- A GUID's digits are the bus (4), a checksum of the name (4), the maker and the product (16), the
--- version (4), and 4 more. A device with no maker has its name after the checksum instead.
---@param written string
---@param guid string
---@return integer? 2 for the same model, 1 for another version of it
local function likeness(written, guid)
  if written:sub(1, 4) ~= guid:sub(1, 4) or written:sub(9, 24) ~= guid:sub(9, 24) then
    return nil
  end
  return written:sub(25) == guid:sub(25) and 2 or guid:sub(13, 16) == "0000" and 1 or nil
end

--- Reads the mappings afresh. The last line that fits wins.
---@param guid string in lower case
---@param exactly boolean? whether a line for another version of the model will not do
---@return luamino.PadMapping? mapping
---@return string[] problems each as "path:line: cause"
function mappings.find(guid, exactly)
  local problems, found, best = {}, nil, exactly and 2 or 1
  for _, source in ipairs(read_sources(problems)) do
    for number, line in text.lines(source[2]) do
      local first, name, rest = line:match("^([^,]*),([^,]*),(.*)")
      local written, fields, cause = text.trim(first or ""):lower(), (rest or ""):lower(), nil
      local platform = fields:match("platform%s*:%s*(%a*)") or "linux"
      if #written == 32 and not written:find("%X") then
        local like = platform == "linux" and likeness(written, guid) or 0
        local wires
        if like >= best then
          wires, cause = read_wires(fields)
        end
        if wires then
          found, best = { name = text.printable(text.trim(name)), wires = wires }, like
        end
      elseif not (line:find("^#") or DRIVERS[written] or platform ~= "linux") then
        cause = "expected a GUID of 32 hexadecimal digits, a name and the controls"
      end
      if cause then problems[#problems + 1] = ("%s:%d: %s"):format(source[1], number, cause) end
    end
  end
  return found, problems
end

return mappings
