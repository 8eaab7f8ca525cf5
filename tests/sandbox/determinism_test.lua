-- Ordinary Lua works as its author expects, and the same way every time.
local Game = require("support.game")
local t = require("support.test")

local function printed(code, seed)
  return Game.new({ seed = seed, body = "on_start = function(game)\n" .. code .. "\nend" }).printed
end

t.test("pairs and next give numbers, strings, booleans, then objects by age", function()
  local lines = printed([[
    local old, fn, new = {}, function() end, {}
    local all = { [new] = 11, b = 6, [true] = 8, [2] = 3, [-1] = 1, [fn] = 10, a = 5, [false] = 7,
      [0.5] = 2, B = 4, [old] = 9 }
    local by_pairs, by_next = {}, {}
    for _, value in pairs(all) do table.insert(by_pairs, value) end
    for _, value in next, all do table.insert(by_next, value) end
    print(table.concat(by_pairs, " ")) print(table.concat(by_next, " ")) print(next({}))]])
  t.equal(lines, { "1 2 3 4 5 6 7 8 9 10 11", "1 2 3 4 5 6 7 8 9 10 11", "nil" })
end)

t.test("entries can be changed and removed during a walk", function()
  local lines = printed(
    [[
    local all = { a = 1, b = 2, c = 3 }
    for key, value in pairs(all) do print(key, value) all.b, all.c, all[key] = nil, 30, nil end
    for key in pairs(setmetatable({}, { __pairs = function() return next, { z = 1 } end })) do print(key) end]]
  )
  t.equal(lines, { "a\t1", "c\t30", "z" })
end)

t.test("a key with no fixed order is a clear error", function()
  for _, code in ipairs({
    "pairs({ [math.min] = 1, a = 2 })",
    "pairs({ [game.board] = 1 })",
    "next({ [type] = 1 })",
  }) do
    t.fails(function()
      printed(code)
    end, ".lua:3:", "no fixed order")
  end
end)

t.test("sorting is stable, and survives a comparison that lies", function()
  local lines = printed([[
    for count = 0, 70 do
      local items = {}
      for i = 1, count do items[i] = { key = math.random(5), place = i } end
      table.sort(items, function(a, b) return a.key < b.key end)
      for i = 2, count do
        local a, b = items[i - 1], items[i]
        assert(a.key < b.key or a.key == b.key and a.place < b.place)
      end
      table.sort(items, function() return true end)
      assert(#items == count)
    end
    local words = { "b", "a", "C" } table.sort(words) print(table.concat(words))]])
  t.equal(lines, { "Cab" })
end)

t.test("no address is shown", function()
  local lines = printed([[
    local a, b = {}, {}
    print(a, b, a, ("%s %s"):format(print, game.board), 0 / 0, -(0 / 0))
    print(setmetatable({}, { __tostring = function() return "mine" end }), ("%5.1f%%p"):format(1))
    print((pcall(string.format, "%-8p", "text")))]])
  t.equal(lines, {
    "table: #3\ttable: #4\ttable: #3\tfunction: #1 userdata: #2\tnan\tnan",
    "mine\t  1.0%p",
    "false",
  })
end)

t.test("string.format labels only what it would show", function()
  t.equal(printed('print(("%d%% %5s %f"):format(1, {}, -(0 / 0)))'), { "1% table: #1 nan" })
  t.fails(function()
    printed('print(("%d"):format({}))')
  end, ".lua:3:", "number expected, got table")
end)

t.test("math.random is a stream of the seed, apart from the pieces", function()
  local code = "math.randomseed(5) print(math.random(1000000), math.random(), math.random(-5, 5))"
  t.equal(printed(code, 1), printed(code, 1))
  assert(printed(code, 1)[1] ~= printed(code, 2)[1])
  local drawing = Game.new({ body = "on_start = function() math.random() end" })
  t.equal(drawing:state().next, Game.new({ body = "" }):state().next)
end)

t.test("math.random is an error while a script loads", function()
  t.fails(function()
    Game.new({ body = "gravity = math.random()" })
  end, ".lua:2:", "while a script loads")
end)

t.test("the collector cannot be observed", function()
  local lines = printed([[
    local meta = {}
    local weak = setmetatable({ {} }, meta)
    meta.__mode = "v"
    setmetatable({}, { __gc = function() print("collected") end })
    for i = 1, 2000 do local _ = ("x"):rep(10000) .. i end
    print(weak[1] ~= nil)]])
  t.equal(lines, { "true" })
end)

t.test("coroutines work, across frames too", function()
  local game = Game.new({
    before = "local count = coroutine.wrap(function() for i = 1, 9 do coroutine.yield(i, -i) end end)",
    body = "on_frame = function() print(count()) end",
  })
  t.equal(game:to(2).printed, { "1\t-1", "2\t-2" })
end)

t.test("exact results of mathematical functions are exact", function()
  local lines = printed(
    [[
    local two, ten = 2, 10
    print(two ^ 10, ten ^ 15 == 1e15, ten ^ -1 == 0.1, two ^ 1023 == 0x1p1023, (-two) ^ 3, 81 ^ 0.25)
    print(math.log(1000, 10), math.log(1024, 2), math.log(1), math.exp(0), math.sin(0), math.cos(math.pi))
    print(math.atan(0, -1) == math.pi, math.asin(1) == math.pi / 2, math.acos(1), math.log(0), 0 ^ 0)]]
  )
  t.equal(lines, {
    "1024.0\ttrue\ttrue\ttrue\t-8.0\t3.0",
    "3.0\t10.0\t0.0\t1.0\t0.0\t-1.0",
    "true\ttrue\t0.0\t-inf\t1.0",
  })
end)
