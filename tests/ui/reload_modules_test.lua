local edit = require("support.edit")
local modules = require("ui.features.reload.modules")
local t = require("support.test")

local COUNTER = [[
local Counter = {}
Counter.__index = Counter
local STEP, made = %d, {}
function Counter.new() made[#made + 1] = true return setmetatable({ value = 0 }, Counter) end
function Counter:add() self.value = self.value + STEP return self.value, #made end
return { new = Counter.new }]]

local function load_module(name, source)
  local before, path = package.path, edit.save(name:gsub("%.", "/") .. ".lua", source)
  package.path = t.folder .. "/?.lua;" .. before
  t.defer(function()
    package.path, package.loaded[name] = before, nil
  end)
  return require(name), path
end

t.test("objects get the new methods and constants, state is kept, and it can be undone", function()
  local module, path = load_module("counter", COUNTER:format(1))
  local counter, undo = module.new(), {}
  edit.save("counter.lua", COUNTER:format(10))
  modules.reload("counter", path, undo)
  t.equal({ counter:add() }, { 10, 1 })
  t.equal(getmetatable(module.new()) == getmetatable(counter), true)
  modules.revert(undo)
  t.equal({ counter:add() }, { 11, 2 })
end)

t.test("a module that is a function reaches those that required it", function()
  local _, path = load_module("word", "return function() return 'old' end")
  local user =
    load_module("user", "local w = require('word') return { say = function() return w() end }")
  local undo = {}
  edit.save("word.lua", "return function() return 'new' end")
  modules.reload("word", path, undo)
  t.equal(user.say(), "new")
  modules.revert(undo)
  t.equal(user.say(), "old")
end)

t.test("a broken file names its line and changes nothing", function()
  local module, path = load_module("counter", COUNTER:format(1))
  for source, cause in pairs({
    ["\nreturn {{"] = ":2:",
    ["\nerror('no')"] = ":2: no",
    [" "] = "must return",
  }) do
    edit.save("counter.lua", source)
    t.fails(function()
      modules.reload("counter", path, {})
    end, "counter.lua", cause)
  end
  t.equal(module.new():add(), 1)
end)

t.test("only the latest saves of the interface are kept for taking back", function()
  local module = load_module("ui.edited", "return {}")
  local interface = require("ui.features.reload.interface_files").new()
  interface:follow()
  for number = 1, 30 do
    edit.save("ui/edited.lua", ("return { number = %d }"):format(number))
    assert(interface:poll(pcall))
  end
  repeat
  until not interface:revert()
  t.equal(module.number, 10)
end)
