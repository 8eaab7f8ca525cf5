--- Reads how a script uses globals from its compiled form, without running it. The compiler has
--- already told locals from globals, so nothing here knows Lua's syntax.
local bytecode = {}

-- From lundump.c and lopcodes.h of Lua 5.4.
local HEADER_SIZE, ABSOLUTE_LINE, MAX_SHORT_STRING, MAX_OPERAND = 32, -128, 40, 255
local INTEGER, FLOAT, SHORT_STRING, LONG_STRING = 3, 19, 4, 20
local LOADK, GETUPVAL, GETTABUP, GETTABLE, GETFIELD, SETTABUP = 3, 9, 11, 12, 14, 15
local CALL, TAILCALL = 68, 69

---@class luamino.DumpReader
---@field bytes string
---@field at integer
local Reader = {}
Reader.__index = Reader

---@param format string as for `string.unpack`
---@return any
function Reader:read(format)
  local value
  value, self.at = format:unpack(self.bytes, self.at)
  return value
end

---@return integer
function Reader:size()
  local size = 0
  repeat
    local byte = self:read("B")
    size = size << 7 | byte & 0x7f
  until byte >= 0x80
  return size
end

---@return string
function Reader:text()
  return self:read("c" .. math.max(0, self:size() - 1))
end

--- Reads a count and that many items, which are numbered from 1.
---@param read_item fun(reader: luamino.DumpReader): any
---@return any[]
function Reader:list(read_item)
  local items = {}
  for i = 1, self:size() do
    items[i] = read_item(self)
  end
  return items
end

---@return table
function Reader:instruction()
  local bits = self:read("I4")
  return {
    op = bits & 0x7f,
    a = bits >> 7 & 0xff,
    b = bits >> 16 & 0xff,
    c = bits >> 24,
    bx = bits >> 15,
  }
end

--- Only text is kept.
---@return string|false
function Reader:constant()
  local tag = self:read("B")
  if tag == INTEGER or tag == FLOAT then self:read(tag == INTEGER and "j" or "n") end
  return (tag == SHORT_STRING or tag == LONG_STRING) and self:text()
end

--- Gives each instruction its line.
---@param code table[]
---@param line integer that on which the function starts
function Reader:lines(code, line)
  local steps = self:read("c" .. self:size())
  local absolute = self:list(function()
    return select(2, self:size(), self:size())
  end)
  local used = 0
  for i, instruction in ipairs(code) do
    local step = ("b"):unpack(steps, i)
    if step == ABSOLUTE_LINE then used = used + 1 end
    line = step == ABSOLUTE_LINE and absolute[used] or line + step
    instruction.line = line
  end
end

---@return table prototype
function Reader:prototype()
  self:text() -- its source
  local first_line = self:size()
  self:size() -- its last line
  self:read("c3") -- its parameters and stack
  local prototype = { code = self:list(Reader.instruction) }
  prototype.constants = self:list(Reader.constant)
  prototype.upvalues = self:list(function()
    local in_stack, index = self:read("c3"):byte(1, 2)
    return in_stack == 0 and index
  end)
  prototype.children = self:list(Reader.prototype)
  self:lines(prototype.code, first_line)
  self:list(function() -- its locals
    return { self:text(), self:size(), self:size() }
  end)
  self:list(Reader.text) -- the names of its upvalues
  return prototype
end

---@class luamino.GlobalUse
---@field name string
---@field line integer
---@field writes boolean
---@field indexed boolean? whether a field is taken from it at once, as in `os.time`
---@field argument string? what it is called with, if that is one literal text

--- Adds what the instructions from `i` on do with a global that has just been read.
---@param use luamino.GlobalUse
---@param prototype table
---@param i integer
---@return luamino.GlobalUse
local function follow(use, prototype, i)
  local register, second, third = prototype.code[i - 1].a, prototype.code[i], prototype.code[i + 1]
  use.indexed = second.op == GETFIELD and second.b == register
  if second.op == LOADK and (third.op == CALL or third.op == TAILCALL) and third.a == register then
    use.argument = prototype.constants[second.bx + 1] or nil
  end
  return use
end

--- The use of a global that starts at instruction `i`, if one does.
---@param prototype table
---@param i integer
---@param env integer the upvalue that holds the globals
---@return luamino.GlobalUse?
local function use_at(prototype, i, env)
  local code, constants = prototype.code, prototype.constants
  local first, second = code[i], code[i + 1]
  if first.op == SETTABUP and first.a == env then
    return { name = constants[first.b + 1], line = first.line, writes = true }
  elseif first.op == GETTABUP and first.b == env then
    local use = { name = constants[first.c + 1], line = first.line, writes = false }
    return follow(use, prototype, i + 1)
  elseif first.op == GETUPVAL and first.b == env and second.op == LOADK then
    -- A name that does not fit in an operand goes through two registers.
    local name = constants[second.bx + 1]
    if not name or second.bx <= MAX_OPERAND and #name <= MAX_SHORT_STRING then return nil end
    local reads = code[i + 2].op == GETTABLE and code[i + 2].b == first.a
    local use = { name = name, line = first.line, writes = not reads }
    return reads and follow(use, prototype, i + 3) or use
  end
end

---@param prototype table
---@param env integer
---@param uses luamino.GlobalUse[]
local function collect(prototype, env, uses)
  for i = 1, #prototype.code do
    uses[#uses + 1] = use_at(prototype, i, env)
  end
  for _, child in ipairs(prototype.children) do
    for number, outer in ipairs(child.upvalues) do
      if outer == env then collect(child, number - 1, uses) end
    end
  end
end

--- Every use of a global. Code under a `local _ENV` has none.
---@param source string
---@return luamino.GlobalUse[]? uses nil if it does not compile
function bytecode.globals(source)
  local compiled = load(source, "=", "t", {})
  if not compiled then return nil end
  local reader, uses = setmetatable({ bytes = string.dump(compiled) }, Reader), {}
  reader.at = HEADER_SIZE + 1
  collect(reader:prototype(), 0, uses)
  return uses
end

return bytecode
