--- The board's functions on single cells, against models that are written to be plainly right.
local Game = require("support.game")
local core = require("luamino.core")
local t = require("support.test")

local RIGHT, UP = 1 << 30, 1 << 31
local OF, CLASS = { 1, { 2, 3 } }, { "a", "b", "b" }

local function each_cell(board, visit)
  local width, height = board:size()
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      visit(x, y, board:get(x, y))
    end
  end
end

local function dump(board)
  local rows = {}
  for y = 0, select(2, board:size()) - 1 do
    rows[y + 1] = table.concat(board:values(y), " ") .. " / " .. board:row(y)
  end
  return rows
end

--- Calls `check` on seeded boards of four looks, with data and links. A few are as wide as can be.
local function on_boards(check)
  for seed = 1, 60 do
    local random = core.random(seed, "cells")
    local board = core.board(seed % 15 == 0 and 64 or random:integer(4, 8), random:integer(1, 10))
    local density, looks = random:number() * 0.7 + 0.3, random:integer(1, 4)
    each_cell(board, function(x, y)
      if random:number() > density then return end
      local data = random:integer(0, 9) == 0 and 2 or random:integer(0, 1)
      board:set(x, y, random:integer(1, looks) | data << 16 | random:integer(0, 3) << 30)
    end)
    local ok, problem = pcall(check, board, random)
    assert(ok, ("seed %d: %s"):format(seed, problem))
  end
end

--- The class of a cell under `of = OF, except = 2`.
local function class(board, x, y)
  local value = board:get(x, y) or 0
  return value >> 16 & 2 == 0 and CLASS[value & 0xffff] or nil
end

local function touch(a, b, diagonal)
  local dx, dy = math.abs(a[1] - b[1]), math.abs(a[2] - b[2])
  return dx + dy == 1 or diagonal and dx == 1 and dy == 1
end

local function from_bottom_left(a, b)
  return a[2] * 64 + a[1] < b[2] * 64 + b[1]
end

t.test("groups are the touching cells that match", function()
  on_boards(function(board, random)
    local diagonal, spanning = random:number() < 0.5, random:number() < 0.3
    local min, seen, expected = random:integer(1, 4), {}, {}
    each_cell(board, function(x, y)
      if not class(board, x, y) or seen[x .. " " .. y] then return end
      local group, columns = { { x, y } }, {}
      seen[x .. " " .. y] = true
      for _, cell in ipairs(group) do
        columns[cell[1]] = true
        for i = 0, 8 do
          local near = { cell[1] + i % 3 - 1, cell[2] + i // 3 - 1 }
          local key = table.concat(near, " ")
          local alike = class(board, near[1], near[2]) == class(board, x, y)
          if alike and not seen[key] and touch(cell, near, diagonal) then
            seen[key], group[#group + 1] = true, near
          end
        end
      end
      table.sort(group, from_bottom_left)
      if #group >= min and (not spanning or columns[0] and columns[board:size() - 1]) then
        table.insert(expected, group)
      end
    end)
    local options = { min = min, of = OF, except = 2, diagonal = diagonal, spanning = spanning }
    t.equal(board:groups(options), expected)
  end)
end)

t.test("runs and rectangles are those that a scan finds", function()
  on_boards(function(board, random)
    local min, diagonal = random:integer(2, 4), random:number() < 0.5
    local width, height = random:integer(1, 3), random:integer(1, 3)
    local runs, boxes = {}, {}
    each_cell(board, function(x, y)
      local own, box = class(board, x, y), {}
      if not own then return end
      for way, step in ipairs({ { 1, 0 }, { 0, 1 }, { 1, 1 }, { -1, 1 } }) do
        local run = {}
        while class(board, x + #run * step[1], y + #run * step[2]) == own do
          run[#run + 1] = { x + #run * step[1], y + #run * step[2] }
        end
        local starts = class(board, x - step[1], y - step[2]) ~= own
        if starts and #run >= min and (diagonal or way <= 2) then table.insert(runs, run) end
      end
      for row = y, y + height - 1 do
        for column = x, x + width - 1 do
          if class(board, column, row) == own then table.insert(box, { column, row }) end
        end
      end
      if #box == width * height then table.insert(boxes, box) end
    end)
    t.equal(board:runs({ min = min, diagonal = diagonal, of = OF, except = 2 }), runs)
    t.equal(board:rectangles({ width = width, height = height, of = OF, except = 2 }), boxes)
  end)
end)

t.test("find, around, link and clear take the cells that they are given", function()
  on_boards(function(board, random)
    local given, among, diagonal = {}, {}, random:number() < 0.5
    local width, height = board:size()
    for i = 1, 12 do
      local x, y = random:integer(0, width - 1), random:integer(0, height - 1)
      given[i], among[x .. " " .. y] = { x, y }, board:get(x, y) ~= 0
    end
    local found, around, cleared, linked, left = {}, {}, {}, board:copy(), board:copy()
    each_cell(board, function(x, y, value)
      local near = false
      for _, cell in ipairs(given) do
        near = near or touch(cell, { x, y }, diagonal)
      end
      local links = (among[x + 1 .. " " .. y] and RIGHT or 0)
        | (among[x .. " " .. y + 1] and UP or 0)
      if class(board, x, y) and board:data(x, y) == 1 then table.insert(found, { x, y, value }) end
      left:set(x, y, among[x .. " " .. y] and 0 or value & ~links)
      if among[x .. " " .. y] then
        table.insert(cleared, { x, y, value })
        linked:set(x, y, value & ~(RIGHT | UP) | links)
      elseif near and class(board, x, y) then
        table.insert(around, { x, y, value })
      end
    end)
    t.equal(board:find({ of = OF, except = 2, having = 1 }), found)
    t.equal(board:around(given, { of = OF, except = 2, diagonal = diagonal }), around)
    local copy = board:copy()
    copy:link(given)
    t.equal(dump(copy), dump(linked))
    t.equal(board:clear({ given, {}, { -1, 0 }, given[1] }), cleared)
    t.equal(dump(board), dump(left))
  end)
end)

local function stays(value)
  return value & 0xffff == 4 or value >> 16 & 2 ~= 0
end

local function move(board, x, y, to)
  board:set(to, y - 1, board:get(x, y))
  board:set(x, y, 0)
end

local STEP = {}

function STEP.singly(board)
  each_cell(board, function(x, y, value)
    if value ~= 0 and not stays(value) and board:get(x, y - 1) == 0 then move(board, x, y, x) end
  end)
end

function STEP.linked(board)
  local held, width = {}, board:size() + 1
  each_cell(board, function(x, y, value)
    if (board:get(x + 1, y) or 0) == 0 then value = value & ~RIGHT end
    board:set(x, y, (board:get(x, y + 1) or 0) == 0 and value & ~UP or value)
  end)
  repeat
    local grew = false
    each_cell(board, function(x, y, value)
      local at = y * width + x
      if value == 0 or held[at] then return end
      held[at] = y == 0
        or stays(value)
        or held[at - width]
        or value & UP ~= 0 and held[at + width]
        or value & RIGHT ~= 0 and held[at + 1]
        or held[at - 1] and board:get(x - 1, y) & RIGHT ~= 0
      grew = grew or held[at]
    end)
  until not grew
  each_cell(board, function(x, y, value)
    if value ~= 0 and not held[y * width + x] then move(board, x, y, x) end
  end)
end

function STEP.sand(board)
  local width, height = board:size()
  local function try(x, y, to)
    local value = board:get(x, y)
    if value ~= 0 and not stays(value) and board:get(to, y - 1) == 0 then move(board, x, y, to) end
  end
  for y = 1, height - 1 do
    for x = 0, width - 1 do
      try(x, y, x)
    end
    for i = 0, width - 1 do
      local x = y % 2 == 1 and i or width - 1 - i
      local side = (x + y) % 2 == 1 and 1 or -1
      try(x, y, x + side)
      try(x, y, x - side)
    end
  end
end

for _, fall in ipairs({ "singly", "linked", "sand" }) do
  t.test(("cells settle %s as the model's do, and the moves say how"):format(fall), function()
    on_boards(function(board, random)
      local steps = random:number() < 0.5 and random:integer(1, 3) or nil
      local number = 0
      each_cell(board, function(x, y, value)
        number = number + 1
        if value ~= 0 then board:set_data(x, y, board:data(x, y) | number << 2) end
      end)
      local model, starts, expected = board:copy(), {}, {}
      each_cell(board, function(x, y)
        starts[board:data(x, y)] = { x, y }
      end)
      for _ = 1, steps or 30 do
        STEP[fall](model)
      end
      each_cell(model, function(x, y, value)
        local start = starts[model:data(x, y)]
        if value ~= 0 and start[2] ~= y then
          table.insert(expected, { x, y, start[1], start[2] })
        end
      end)
      local count, moves =
        board:settle({ fall = fall, steps = steps, fixed = 4, except = 2, report = true })
      t.equal(dump(board), dump(model))
      t.equal({ count, moves }, { #expected, expected })
    end)
  end)
end

t.test("a heap of sand leans neither way", function()
  local board = core.board(63, 128)
  for i = 0, 599 do
    board:set(29 + i % 5, i // 5, 1)
  end
  board:settle({ fall = "sand" })
  for x = 0, 30 do
    assert(math.abs(board:height(x) - board:height(62 - x)) <= 2, "lopsided at " .. x)
  end
end)

t.test("data moves with its cell through row clears and garbage", function()
  local board = core.board(4, 8)
  board:set(1, 2, 7)
  board:set_data(1, 2, 8191)
  board:remove_row(0)
  board:insert_rows(0, 3)
  t.equal({ board:data(1, 4), board:get(1, 4) & 0xffff, board:data(1, 2) }, { 8191, 7, 0 })
end)

t.test("bad arguments are refused with the script's file and line", function()
  for call, cause in pairs({
    ["groups({ size = 4 })"] = "no option 'size'",
    ["groups({ of = { 0 } })"] = "`of` must list",
    ["runs({ min = 1 })"] = "`min` must be a whole number from 2",
    ["runs({ diagonal = 1 })"] = "`diagonal` must be true or false",
    ["rectangles(2, 2)"] = "table expected",
    ["find({ having = -1 })"] = "`having` must be",
    ["around({ 1, 2 })"] = "a cell must be",
    ["clear({ { 0.5, 1 } })"] = "a cell must be",
    ["link()"] = "table expected",
    ["settle({ fall = 'water' })"] = "`fall` must be",
    ["set_data(0, 0, 1)"] = "is empty",
    ["set_data(0, 0, 8192)"] = "8192 is not from 0 to 8191",
  }) do
    local ok, fault =
      pcall(Game.new, { body = ("on_start = function(g) g.board:%s end"):format(call) })
    local text = tostring(fault)
    assert(
      not ok and text:find("mode%d+%.lua:2") and text:find(cause, 1, true),
      call .. ": " .. text
    )
  end
end)
