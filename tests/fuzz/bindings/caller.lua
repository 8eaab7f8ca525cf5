--- Reads bytes as a run of calls. It knows no binding by name: it calls the functions that it is
--- given, and the methods of whatever those return. It runs in the host and in rules states.
---
--- Arbitrary arguments are nearly always refused at the first check. So a step tries the examples
--- until one is accepted, and then calls again with parts of that one replaced.
local Caller = {}
Caller.__index = Caller

local MAX_KEPT, MAX_NESTING = 16, 3

-- stylua: ignore
local NUMBERS = {
  0, 1, -1, 2, 3, 4, 7, 8, 9, 15, 16, 17, 31, -31, 32, -32, 33, 63, 64, 65, 127, 128, 129, -128, 255,
  1024, 4096, 1 << 16, 1 << 20, -(1 << 20), (1 << 31) - 1, 1 << 31, (1 << 32) - 1, 1 << 32, 1 << 53,
  1 << 60, -(1 << 60), 1 << 62, -(1 << 62), math.maxinteger, math.mininteger,
  0.5, -0.5, 2.0, 1e-9, 1e300, -0.0, 0 / 0, math.huge, -math.huge,
}

--- `examples` is a list of functions of the caller, each giving a list of arguments. `words` is a
--- list of strings that bindings take. `report` is given a binding's name and false when it is found,
--- and true when a call of it is first accepted.
function Caller.new(bytes, examples, words, report)
  local self = { bytes = bytes, at = 0, examples = examples, words = words, nesting = 0, age = 0 }
  self.bindings, self.kept, self.classes, self.report = {}, {}, {}, report
  return setmetatable(self, Caller)
end

--- From 0 to 255.
function Caller:byte()
  self.at = self.at + 1
  return self.bytes:byte(self.at) or 0
end

function Caller:pick(list)
  return list[self:byte() % math.max(1, #list) + 1]
end

--- An object of a class, or a value of a type, that was met before.
function Caller:the(class)
  local kept = self.kept[class] or {}
  return kept[#kept - self.age % math.max(1, #kept)]
end

local function sorted_keys(map)
  local keys = {}
  for key in next, map do
    if type(key) == "string" or math.type(key) == "integer" then keys[#keys + 1] = key end
  end
  table.sort(keys, function(a, b)
    return tostring(a) < tostring(b)
  end)
  return keys
end

--- Adds the functions of a table to those that are called. With `is_class` they are methods.
function Caller:learn(name, functions, is_class)
  for _, key in ipairs(sorted_keys(functions)) do
    if type(functions[key]) == "function" and key ~= "__gc" then
      local binding =
        { name = name .. "." .. key, call = functions[key], class = is_class and name }
      table.insert(self.bindings, binding)
      self.report(binding.name, false)
    end
  end
end

--- Keeps a value for later arguments, under `class` or else its own.
function Caller:keep(value, class)
  local meta = type(value) == "userdata" and getmetatable(value)
  class = class or meta and meta.__name or type(value)
  if not self.kept[class] then
    self.kept[class] = {}
    table.insert(self.classes, class)
    if meta then
      self:learn(class, meta.__index, true)
      self:learn(class, meta, true)
    end
  end
  local kept = self.kept[class]
  table.insert(kept, value)
  if #kept > MAX_KEPT then table.remove(kept, 2) end
end

--- A function that goes on calling from inside a binding, then fails or returns anything.
function Caller:callback()
  return function()
    local what = self:byte()
    if what & 1 == 1 then self:step() end
    if what & 14 == 14 then error(self:any()) end
    return self:any(), self:number(), self:number(), self:number()
  end
end

function Caller:number()
  local byte = self:byte()
  if byte < 128 then return byte % 32 - 4 end
  return byte < 240 and NUMBERS[byte % #NUMBERS + 1] or self:byte() - 128
end

function Caller:any()
  local what = self:byte() % 16
  if what < 5 then return self:number() end
  if what < 7 then return self:pick(self.words) end
  if what < 11 then return self:pick(self.kept[self:pick(self.classes)] or {}) end
  if what == 11 then return self:callback() end
  if what == 12 then return { self:number(), self:number() } end
  if what == 13 then return self:pick({ true, false, {}, self.bytes:sub(self.at, self.at + 9) }) end
  if what == 14 then return setmetatable({}, { __index = self:callback() }) end
  return nil
end

--- Something in the place of a value: often of its type, and for a table, a copy with one change.
function Caller:vary(value)
  local what = self:byte() % 8
  if what == 0 then return self:any() end
  if type(value) == "number" then return self:number() end
  if type(value) == "string" then return self:pick(self.words) end
  if type(value) == "userdata" then
    return self:pick(self.kept[getmetatable(value).__name] or {})
  end
  if type(value) ~= "table" or getmetatable(value) then return self:any() end
  local copy, keys = {}, sorted_keys(value)
  for _, key in ipairs(keys) do
    copy[key] = value[key]
  end
  local key = what > 1 and self:pick(keys) or self:pick({ #copy + 1, self:pick(self.words) })
  -- Once the bytes have run out, this ends even in a table that holds itself.
  copy[key] = self:vary(copy[key])
  return copy
end

function Caller:note(binding, ok, ...)
  if not ok then return false end
  if not binding.accepted then self.report(binding.name, true) end
  binding.accepted = true
  for i = 1, math.min(select("#", ...), 4) do
    local result = select(i, ...)
    if result ~= nil and not (type(result) == "string" and #result > 4096) then
      self:keep(result)
    end
  end
  return true
end

--- Returns whether the call was accepted. `self.guard` may change the arguments first.
function Caller:call(binding, arguments)
  if self.guard then self.guard(binding.name, arguments) end
  return self:note(binding, pcall(binding.call, table.unpack(arguments, 1, arguments.n)))
end

function Caller:example(binding, number)
  local made, arguments = pcall(self.examples[number % #self.examples + 1], self)
  arguments = made and arguments or {}
  if binding.class then table.insert(arguments, 1, self:the(binding.class)) end
  arguments.n = #arguments
  return arguments
end

--- Calls a binding, which with `class` is one of its methods.
function Caller:step(class)
  if self.at >= #self.bytes or self.nesting == MAX_NESTING then return end
  self.nesting = self.nesting + 1
  local choices = class and {} or self.bindings
  for _, each in ipairs(class and self.bindings or {}) do
    if each.class == class then choices[#choices + 1] = each end
  end
  local binding = choices[(self:byte() << 8 | self:byte()) % #choices + 1]
  local first, variations, arguments = self:byte(), self:byte(), nil
  self.age = variations >> 4
  for number = first, first + #self.examples - 1 do
    arguments = self:example(binding, number)
    if self:call(binding, arguments) then break end
  end
  local varied
  for i = 1, variations % 16 do
    -- Every other call has two changes.
    if i % 2 == 1 then varied = table.move(arguments, 1, arguments.n, 1, { n = arguments.n }) end
    local place = self:byte() % (varied.n + 1) + 1
    -- A rules state refuses to walk some tables.
    local _, value = pcall(self.vary, self, varied[place])
    varied[place], varied.n = value, math.max(varied.n, place)
    self:call(binding, varied)
  end
  self.nesting = self.nesting - 1
end

--- Takes steps until the bytes have run out.
function Caller:run()
  while self.at < #self.bytes do
    self:step()
  end
end

return Caller
