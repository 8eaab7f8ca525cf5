-- What the patches in subprojects/packagefiles/lua promise.
local Game = require("support.game")
local t = require("support.test")

local function printed(code)
  return Game.new({ body = "on_start = function(game)\n" .. code .. "\nend" }).printed
end

t.test("length gives what it always did, where that never varied", function()
  local lines = printed(
    [[
    local named = { 1, nil, 3, x = 1 }
    for i = 1, 100 do named.x = nil named.x = i end
    local grown, shrunk = {}, { 1, 2, 3, 4, 5, 6, 7, 8 }
    grown[1], grown[2], grown[4] = 1, 2, 4
    for i = 2, 7 do shrunk[i] = nil end
    local before = #shrunk
    shrunk[game] = true
    print(#{ 1, nil, 3 }, #{ nil, nil, 3 }, #{ 1, nil, 3, nil }, #named, #grown, before, #shrunk)]]
  )
  t.equal(lines, { "3\t3\t3\t3\t4\t8\t1" })
end)

t.test("length is as it always was, too, in a table that has had an object as a key", function()
  local lines = printed([[
    local list, a, b = { 1, 2, 3, 4, 5, 6, 7, 8 }, {}, {}
    list[a], list[b] = true, true
    for i = 2, 7 do list[i] = nil end
    list[9], list[10] = 9, 10
    for i = 11, 400 do list[i - 1], list[i] = nil, i end
    print(#list)]])
  t.equal(lines, { "1" })
end)

--- Sums the lengths of small tables that keep gaining and losing integers and other keys. Garbage
--- moves both the addresses of objects and the moments at which the collector runs.
local CHURN = [[
  local function key(i) return %s end
  local garbage, keys, random, sum = %d, {}, game:random("churn"), 0
  local waste = ("x"):rep(garbage)
  for i = 1, 24 do
    local _ = waste:rep(i)
    keys[i] = key(i)
  end
  for _ = 1, 30 do
    local list = {}
    for _ = 1, 300 do
      local _ = waste:sub(1)
      local place, other = random:integer(1, 24), keys[random:integer(1, 24)]
      list[place], list[other] = random:integer(0, 2) > 0 or nil, random:integer(0, 1) > 0 or nil
      sum = (sum * 31 + #list) %% 1000003
    end
  end
  print(sum)]]

for kind, case in pairs({
  ["short strings"] = { '"k" .. i', "753287" },
  ["long strings"] = { '("k"):rep(50) .. i', "689390" },
  tables = { "{}", "818374" },
  functions = { "function() return i end", "818374" },
  coroutines = { "coroutine.create(print)", "818374" },
  ["all kinds"] = {
    '({ i + 0.5, "k" .. i, {}, i > 9, math.abs, game.board })[i % 6 + 1]',
    "225641",
  },
}) do
  t.test("the length of a table with holes never varies, with " .. kind .. " as keys", function()
    t.needs_pinned_lua()
    for _, garbage in ipairs({ 0, 50, 777, 9000 }) do
      t.equal(printed(CHURN:format(case[1], garbage)), { case[2] })
    end
  end)
end

t.test("every NaN is written and packed alike", function()
  t.needs_pinned_lua()
  local lines = printed([[
    for _, nan in ipairs({ 0 / 0, -(0 / 0), math.sqrt(-1), (string.unpack("d", ("\255"):rep(8))) }) do
      local bits = { string.unpack("<i8i8I4", string.pack("<dnf", nan, nan, nan)) }
      print(nan .. "", table.concat({ nan }), string.len(nan), ("%a %q %x %x %x"):format(nan, nan, table.unpack(bits)))
    end]])
  local line = "nan\tnan\t3\tnan (0/0) 7ff8000000000000 7ff8000000000000 7fc00000"
  t.equal(lines, { line, line, line, line })
end)

t.test("floats are formatted alike by every C library", function()
  t.needs_pinned_lua()
  local lines = printed([[
    print(("%a %q %.3a %A"):format(5e-324, 0x1p-1023, 0x0.ffffp-1022, -1 / 3))
    print(("%.0a %.0a %.1a %#a %a"):format(1.5, 2.5, 1.96875, 1, -0.0))
    print(("%+012a|%-12a|%12.2a|%a"):format(1.5, 1.5, 1.5, 1 / 0))
    print(("%#g %#.3g %#G %#08.2g"):format(999999.5, 0.5, 1e-5, -2))]])
  t.equal(lines, {
    "0x0.0000000000001p-1022 0x0.8p-1022 0x1.000p-1022 -0X1.5555555555555P-2",
    "0x2p+0 0x1p+1 0x2.0p+0 0x1.p+0 -0x0p+0",
    "+0x0001.8p+0|0x1.8p+0    |   0x1.80p+0|inf",
    "1.00000e+06 0.500 1.00000E-05 -00002.0",
  })
end)

t.test("sizes and positions are those of a 64-bit machine", function()
  local lines = printed([[
    local far = (1 << 32) + 1
    print(("lLT"):packsize(), ("!bi16"):packsize(), #("s"):pack(""))
    print(("abc"):sub(far), ("abc"):find("", far), ("abc"):gmatch(".", far)(), ("abc"):byte(far))
    print((pcall(string.unpack, "b", "abc", far)), (pcall(string.unpack, "s8", ("i8b"):pack(far, 0))))
    print((pcall(utf8.len, "abc", -far)))]])
  t.equal(lines, { "24\t24\t8", "\tnil\tnil", "false\tfalse", "false" })
end)

t.test("a division by zero is reported on its own line", function()
  t.needs_pinned_lua()
  for _, division in ipairs({ "n % 0", "n // 0", "n % zero", "n // zero" }) do
    t.fails(function()
      printed("print(1)\nlocal n, zero = 5, 0\nlocal _ = " .. division)
    end, ".lua:5:", "attempt to")
  end
end)

t.test("<= falls back on __lt, and _ENV can be constant", function()
  local lines = printed([[
    local a = setmetatable({}, { __lt = function() return false end })
    print(a <= a, pcall(load("local _ENV <const> = 0; x = y")))]])
  t.contains(lines[1], "true\tfalse", "attempt to index a number value")
end)

t.test("a chain of coroutines that close each other cannot overflow the C stack", function()
  local lines = printed([[
    local function chain(links, depth)
      if links == 0 then return coroutine.create(print) end
      local inner = chain(links - 1, depth)
      local function descend(left)
        if left == 0 then return assert(coroutine.close(inner)) end
        string.gsub("x", ".", function() descend(left - 1) end)
      end
      local outer = coroutine.create(function()
        local _ <close> = setmetatable({}, { __close = function() descend(depth) end })
        coroutine.yield()
      end)
      coroutine.resume(outer)
      return outer
    end
    print(coroutine.close(chain(45, 0)))
    print(coroutine.close(chain(48, 190)))]])
  t.equal(lines[1], "true")
  t.contains(lines[2], "false", "C stack overflow")
end)

t.test("next agrees with pairs while a large table changes", function()
  printed([[
    local all = {}
    local function any() return math.random(2) == 1 and math.random(60) or "k" .. math.random(60) end
    local function after(key)
      local copy = {}
      for i = 1, 200 do copy[i], copy["k" .. i] = all[i], all["k" .. i] end
      for other in pairs(copy) do
        if key == nil or type(key) == type(other) and key < other or type(key) < type(other) then return other end
      end
    end
    for round = 1, 60 do
      for _ = 1, round % 5 == 1 and 100 or 1 do
        local key = any()
        if round % 3 == 0 then rawset(all, key, 0) elseif round % 3 == 1 then all[key] = 0 else table.insert(all, 0) end
      end
      for turn = 1, 40 do
        local key = math.random(4) > 1 and any() or nil
        local found, value = next(all, key)
        assert(found == after(key) and value == all[found])
        if found then all[found] = math.random(4) > 1 and turn or nil end
      end
    end]])
end)

t.test("next walks and empties 50,000 keys within the limit on time", function()
  t.needs_pinned_lua()
  local lines = printed([[
    local all, sum = {}, 0
    for i = 1, 50000 do all["k" .. i] = i end
    for key, value in next, all do all[key] = -value end
    while next(all) do
      local key, value = next(all)
      sum, all[key] = sum + value, nil
    end
    print(sum)]])
  t.equal(lines, { "-1250025000" })
end)

t.test("pairs over a large table goes through the keys that it began with", function()
  printed([[
    local all, keys = {}, {}
    for i = 1, 300 do keys[i], keys[300 + i] = i, "k" .. 1000 + i end
    table.move({ false, true, {}, {}, function() end }, 1, 5, 601, keys)
    local function change()
      local key, value = keys[math.random(#keys)], math.random(3) > 1 or nil
      if math.random(2) == 1 then rawset(all, key, value) else all[key] = value end
    end
    for _ = 1, 2000 do change() end
    for round = 1, 60 do
      local began, at, calm = {}, 0, math.random(-100, 300)
      for _, key in ipairs(keys) do if all[key] then began[#began + 1] = key end end
      local function expected()
        repeat at = at + 1 until began[at] == nil or all[began[at] ]
        return began[at]
      end
      for key in pairs(all) do
        assert(key == expected())
        if at > calm then change() end
        if math.random(8) == 1 then next(all) end
      end
      assert(expected() == nil)
      all[type] = 1
      assert(not pcall(next, all) and not pcall(pairs, all))
      all[type] = nil
    end]])
end)

for what, code in pairs({
  ["is asked if it is empty as it grows"] = "for i = 1, 8000 do assert(next(all)) all['j' .. i] = 1 end",
  ["is left early"] = "for _ = 1, 8000 do for key in pairs(all) do if key > 'k10' then break end end end",
  ["is a worklist"] = "for i = 1, 8000 do all[next(all)], all['j' .. i] = nil, 1 end",
  ["is a worklist for pairs"] = "for i = 1, 8000 do for key in pairs(all) do all[key], all[-i] = nil, 1 break end end",
}) do
  t.test(("a large table that %s is not read whole each time"):format(what), function()
    t.needs_pinned_lua()
    local fill = "local all = {} for i = 1, 10000 do all['k' .. i] = i end "
    t.equal(printed(fill .. code .. " print('done')"), { "done" })
  end)
end
