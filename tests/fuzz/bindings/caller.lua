--- Reads bytes as a run of calls. It runs in the host and in rules states.
---
--- Arbitrary arguments are nearly always refused at the first check. So a step makes a call with
--- sound arguments, and then calls again with parts of those replaced.
local Caller = {}
Caller.__index = Caller

local MAX_KEPT, MAX_NESTING = 8, 3

-- stylua: ignore
local NUMBERS = {
  0, 1, -1, 2, 3, 4, 7, 8, 9, 15, 16, 17, 31, -31, 32, -32, 33, 63, 64, 65, 127, 128, 129, -128, 255,
  1024, 4096, 1 << 16, 1 << 20, -(1 << 20), (1 << 31) - 1, 1 << 31, (1 << 32) - 1, 1 << 32, 1 << 53,
  1 << 60, -(1 << 60), 1 << 62, -(1 << 62), math.maxinteger, math.mininteger,
  0.5, -0.5, 2.0, 1e-9, 1e300, -0.0, 0 / 0, math.huge, -math.huge,
}

local ODD_WORDS = { "", "\0", "\255", ("x"):rep(300) }

--- Each line of `calls` has a class or a module, the names of some of its functions, and one or more
--- ways to make sound arguments for them: a list, or a function of the caller that returns them.
--- `calls.words` has strings that those functions take.
function Caller.new(calls)
  local self = { bindings = {}, of_class = {}, words = { table.unpack(ODD_WORDS) }, modules = {} }
  for word in calls.words:gmatch("%S+") do
    table.insert(self.words, word)
  end
  for _, line in ipairs(calls) do
    local class, examples = line[1], { table.unpack(line, 3) }
    self.of_class[class] = self.of_class[class] or {}
    for key in line[2]:gmatch("%S+") do
      local binding = { class = class, key = key, name = class .. "." .. key, examples = examples }
      table.insert(self.bindings, binding)
      table.insert(self.of_class[class], binding)
    end
  end
  assert(#self.bindings <= 256, "a byte cannot choose among so many bindings")
  return setmetatable(self, Caller):start("")
end

--- Forgets what it has kept, and takes new bytes.
function Caller:start(bytes)
  self.bytes, self.at, self.nesting, self.age = bytes, 0, 0, 0
  self.kept, self.classes, self.accepted = {}, {}, {}
  return self
end

--- From 0 to 255.
function Caller:byte()
  self.at = self.at + 1
  return self.bytes:byte(self.at) or 0
end

--- From `low` to `high`, which are less than 256 apart.
function Caller:between(low, high)
  return low + self:byte() % math.max(1, high - low + 1)
end

function Caller:flag()
  return self:byte() & 1 == 1
end

function Caller:pick(list)
  return list[self:between(1, #list)]
end

--- An object of a class, or a value of a type, that was met before. Most often it is the last.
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

--- Keeps a value for later arguments, under `class` or else its own.
function Caller:keep(value, class)
  class = class or type(value) == "userdata" and getmetatable(value).__name or type(value)
  if not self.kept[class] then
    self.kept[class] = {}
    table.insert(self.classes, class)
  end
  local kept = self.kept[class]
  if kept[#kept] ~= value then table.insert(kept, value) end
  if #kept > MAX_KEPT then table.remove(kept, 2) end
  return value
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

--- A table, one of its keys or else any word, and a value to put there.
function Caller:field(holder)
  local key = self:flag() and self:pick(sorted_keys(holder)) or self:pick(self.words)
  return holder, key, self:vary(holder[key])
end

function Caller:keep_results(...)
  for i = 1, math.min(select("#", ...), 4) do
    local result = select(i, ...)
    if result ~= nil and not (type(result) == "string" and #result > 4096) then
      self:keep(result)
    end
  end
end

--- A function that `pcall` calls has no name, and Lua would search every module for one to put in
--- an error's message.
local function invoke(self, binding, holder, arguments)
  local call = holder[binding.key] or getmetatable(holder)[binding.key]
  if self.guard then self.guard(binding.name, arguments) end
  self:keep_results(call(table.unpack(arguments, 1, arguments.n)))
  self.accepted[binding.name] = true
end

local function sound_arguments(self, binding, object)
  local example = self:pick(binding.examples) or {}
  local given = type(example) == "function" and table.pack(example(self, object)) or example
  local first, count = object and 2 or 1, given.n or #given
  return table.move(given, 1, count, first, { object, n = first + count - 1 })
end

--- Calls a binding, which with `class` is one of its methods.
function Caller:step(class)
  if self.at >= #self.bytes or self.nesting == MAX_NESTING then return end
  local binding, how = self:pick(class and self.of_class[class] or self.bindings), self:byte()
  self.nesting, self.age = self.nesting + 1, math.max(0, (how >> 4) - 11)
  local module = self.modules[binding.class]
  local object = not module and self:the(binding.class) or nil
  local is_made, arguments = pcall(sound_arguments, self, binding, object)
  if is_made and (module or object) then
    pcall(invoke, self, binding, module or object, arguments)
    local varied
    for i = 1, math.max(0, how % 8 - 3) do
      -- Every other call has two changes.
      if i % 2 == 1 then varied = table.move(arguments, 1, arguments.n, 1, { n = arguments.n }) end
      local place = self:between(1, varied.n + 1)
      -- A rules state refuses to walk some tables.
      local _, value = pcall(self.vary, self, varied[place])
      varied[place], varied.n = value, math.max(varied.n, place)
      pcall(invoke, self, binding, module or object, varied)
    end
  end
  self.nesting = self.nesting - 1
end

--- Takes steps until the bytes have run out.
function Caller:run(class)
  while self.at < #self.bytes do
    self:step(class)
  end
end

return Caller
