--- Turns the bytes that a terminal sends into key events: the kitty keyboard protocol, which
--- reports releases, and the older sequences, which do not.
local keys = require("host.settings.keys")

--- `tap` is a key from a terminal that will not report its release.
---@class luamino.TerminalEvent
---@field type "press"|"repeat"|"release"|"tap"|"blur"
---@field key string? by position if the terminal says so, else by character
---@field shortcut string? the letter, if Ctrl is held with one

---@class luamino.TerminalDecoder
---@field releases boolean whether the terminal reports releases
---@field pending string the start of a sequence
local Decoder = {}
Decoder.__index = Decoder

local MAX_SEQUENCE = 64
local TYPES = { "press", "repeat", "release" }
local CONTROL, REPORTS_RELEASES = 4, 2

--- Keys by their character, or by their code in the protocol.
---@type table<integer, string>
local BY_CODE = { [8] = "backspace", [9] = "tab", [10] = "enter", [13] = "enter", [27] = "escape" }
BY_CODE[127] = "backspace"
for name, character in pairs(keys.characters) do
  BY_CODE[character:byte()] = name
end
for character in ("abcdefghijklmnopqrstuvwxyz0123456789"):gmatch(".") do
  BY_CODE[character:byte()], BY_CODE[character:upper():byte()] = character, character
end
for code, names in pairs({
  [57358] = "caps_lock scroll_lock num_lock print_screen pause menu",
  [57376] = "f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24 f25",
  [57399] = "kp_0 kp_1 kp_2 kp_3 kp_4 kp_5 kp_6 kp_7 kp_8 kp_9 kp_decimal kp_divide kp_multiply",
  [57412] = "kp_subtract kp_add kp_enter kp_equal",
  [57417] = "kp_4 kp_6 kp_8 kp_2 kp_9 kp_3 kp_7 kp_1 kp_0 kp_decimal kp_5", -- with Num Lock off
  [57441] = "left_shift left_control left_alt left_super",
  [57447] = "right_shift right_control right_alt right_super",
}) do
  local at = code
  for name in names:gmatch("%S+") do
    BY_CODE[at], at = name, at + 1
  end
end

--- Keys by the letter that ends their sequence, or by the number before a final "~".
---@type table<string, string>
local BY_FINAL = {}
for final, name in
  ([[A=up B=down C=right D=left E=kp_5 F=end H=home P=f1 Q=f2 R=f3 S=f4 1=home 2=insert 3=delete
  4=end 5=page_up 6=page_down 7=home 8=end 11=f1 12=f2 13=f3 14=f4 15=f5 17=f6 18=f7 19=f8 20=f9
  21=f10 23=f11 24=f12]]):gmatch("(%w+)=(%S+)")
do
  BY_FINAL[final] = name
end

---@return luamino.TerminalDecoder
function Decoder.new()
  return setmetatable({ releases = false, pending = "" }, Decoder)
end

---@param digits string
---@return integer?
local function integer(digits)
  return math.tointeger(tonumber(digits))
end

--- Reads `CSI code:shifted:base ; modifiers:type final`.
---@private
---@param parameters string
---@param final string
---@return luamino.TerminalEvent?
function Decoder:sequence(parameters, final)
  if final == "O" and parameters == "" then return { type = "blur" } end
  if final == "u" and parameters:find("^%?%d+$") then
    self.releases = (integer(parameters:sub(2)) or 0) & REPORTS_RELEASES ~= 0
    return
  end
  local code, base, modifiers, kind = parameters:match("^(%d*):?%d*:?(%d*);?(%d*):?(%d*)")
  local key, letter = BY_FINAL[final == "~" and code or final], nil
  if final == "u" then
    key = BY_CODE[integer(base)] or BY_CODE[integer(code)]
    letter = BY_CODE[integer(code)] or key
  end
  local type = TYPES[integer(kind) or 1]
  if not (key and type) then return end
  local control = ((integer(modifiers) or 1) - 1) & CONTROL ~= 0
  return {
    type = type == "press" and not self.releases and "tap" or type,
    key = key,
    shortcut = control and letter and letter:match("^%l$") or nil,
  }
end

--- Reads one key or sequence.
---@private
---@param bytes string
---@param at integer
---@return integer? after nil if it is not complete
---@return luamino.TerminalEvent?
function Decoder:next(bytes, at)
  local parameters, final, after = bytes:match("^\27%[([ -?]*)([@-~])()", at)
  if not after then
    parameters, final, after = bytes:match("^\27O()([@-~])()", at)
    parameters = parameters and ""
  end
  if after then return after, self:sequence(parameters, final) end
  if bytes:find("^\27[%[O]?$", at) or bytes:find("^\27%[[ -?]*$", at) then return nil end
  local code = bytes:byte(at)
  if BY_CODE[code] then return at + 1, { type = "tap", key = BY_CODE[code] } end
  if code < 1 or code > 26 then return at + 1 end
  return at + 1, { type = "tap", shortcut = string.char(code + 96) }
end

--- Decodes more bytes. A sequence may be split between calls.
---@param bytes string
---@return luamino.TerminalEvent[]
function Decoder:feed(bytes)
  bytes = self.pending .. bytes
  local events, at = {}, 1
  while at <= #bytes do
    local after, event = self:next(bytes, at)
    if not after then break end
    events[#events + 1], at = event, after
  end
  self.pending = #bytes - at < MAX_SEQUENCE and bytes:sub(at) or ""
  return events
end

--- Gives up on the rest of a sequence. If it was one byte, it was the Escape key.
---@return luamino.TerminalEvent[]
function Decoder:flush()
  local escape = self.pending == "\27"
  self.pending = ""
  return { escape and { type = "tap", key = "escape" } or nil }
end

return Decoder
