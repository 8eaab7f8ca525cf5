local background = require("host.base.background")
local t = require("support.test")

local function slice()
  background.is_sliced = true
  t.defer(function()
    background.is_sliced = false
  end)
end

t.test("with no front end to step it, a job is done at once, and so is one that it adds", function()
  local done = {}
  background.add(function()
    background.add(function()
      table.insert(done, "inner")
    end)
    background.wait(1000)
    table.insert(done, "outer")
  end)
  t.equal(done, { "outer", "inner" })
end)

t.test("a job that never ends by itself gives way, and those behind it keep their order", function()
  slice()
  local done, may_end = {}, false
  background.add(function()
    repeat
      background.pause()
    until may_end
    table.insert(done, 1)
  end)
  background.add(function()
    table.insert(done, 2)
  end)
  t.equal({ background.step(), done }, { true, {} })
  may_end = true
  background.finish()
  t.equal({ background.step(), done }, { false, { 1, 2 } })
end)

t.test("a job's error is raised, its variables are closed, and the next job runs", function()
  local closed, ran = false, false
  t.fails(function()
    background.add(function()
      local _ <close> = setmetatable({}, {
        __close = function()
          closed = true
        end,
      })
      error("oops")
    end)
  end, "oops", "background_test.lua")
  background.add(function()
    ran = true
  end)
  t.equal({ closed, ran }, { true, true })
end)

t.test("a job gives way between the frames of a game whose scripts are slow", function()
  slice()
  local mode = 'return { kind = "mode", on_frame = function() for _ = 1, 1e7 do end end }'
  local session = require("host.game.session").new({ mode = t.write("slow.lua", mode), seed = 1 })
  require("support.busy_notice")()
  background.add(function()
    session:advance(20 * 1024)
  end)
  assert(session.time < 20 * 1024)
  background.finish()
  t.equal(session.time, 20 * 1024)
end)
