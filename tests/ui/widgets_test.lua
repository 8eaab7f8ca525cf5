local Driver = require("support.ui")
local format = require("ui.text.format")
local paint = require("ui.look.paint")
local t = require("support.test")
local widgets = require("ui.widgets")

--- Shows rows, each bound to the entry of `values` that has its label's name.
local function show(values, rows)
  local ui = Driver.open()
  for _, row in ipairs(rows) do
    row.get = function()
      return values[row.label]
    end
    row.set = function(value)
      values[row.label] = value
    end
  end
  local list = widgets.list(ui.app, rows)
  ui.app:push({
    event = function(_, event)
      return list:event(event)
    end,
    draw = function()
      list:draw({ x = 0, y = 0, w = 500, h = 200 })
    end,
  })
  return ui:frame(), list
end

t.test("a list skips headings, wraps, and scrolls to its focus", function()
  local rows = { widgets.heading({ label = "top" }) }
  for i = 1, 20 do
    rows[i + 1] = widgets.button({ label = "row " .. i .. "." })
  end
  local ui, list = show({}, rows)
  t.equal(list.index, 2)
  assert(not ui:find("row 20."))
  ui:keys("up")
  assert(ui:find("row 20.") and not ui:find("row 1."))
  ui:point({ type = "pointer" }, 50, 50):send({ type = "scroll", amount = 99 }):frame()
  assert(ui:find("row 1."))
end)

t.test("rows work by keys", function()
  local values = { choice = "a", slider = 9, toggle = false, field = "" }
  local ui = show(values, {
    widgets.choice({ label = "choice", choices = { "a", "b", "c" } }),
    widgets.slider({ label = "slider", min = 1, max = 10 }),
    widgets.toggle({ label = "toggle" }),
    widgets.field({ label = "field", limit = 3 }),
  })
  ui:keys("left down right right down enter down"):type("aé語x"):keys("backspace")
  t.equal(values, { choice = "c", slider = 10, toggle = true, field = "aé" })
  ui:keys("backspace"):type("🇯🇵"):keys("backspace")
  t.equal(values.field, "a", "a flag is two code points, and goes as one character")
end)

t.test("rows work by pointer", function()
  local values, clicks = { choice = "a", slider = 5, toggle = false }, 0
  local ui = show(values, {
    widgets.choice({ label = "choice", choices = { "a", "b", "c" } }),
    widgets.slider({ label = "slider", min = 0, max = 10 }),
    widgets.toggle({ label = "toggle" }),
    widgets.button({
      label = "button",
      run = function()
        clicks = clicks + 1
      end,
    }),
  })
  ui:click(480, 20):click("toggle"):click("button"):click("slider")
  t.equal(values.slider, 5, "a click on the label leaves a slider alone")
  ui:point({ type = "button", button = "left", down = true }, 300, 64)
    :point({ type = "pointer" }, 900, 400)
  t.equal({ values, clicks }, { { choice = "b", slider = 10, toggle = true }, 1 })
end)

t.test("any bytes wrap within the width and lose nothing", function()
  Driver.open()
  local style = { width = 120 }
  for _, text in ipairs({
    ("word "):rep(30),
    ("x"):rep(200),
    ("日本語、です。"):rep(12),
    "a\xff\xfeb c",
  }) do
    local lines = paint.wrap(text, style)
    for _, line in ipairs(lines) do
      assert(paint.width(line) <= 120, line)
    end
    t.equal(
      (table.concat(lines):gsub(" ", "")),
      (require("host.base.text").valid(text):gsub(" ", ""))
    )
  end
end)

t.test("lines end where each language allows", function()
  Driver.open()
  local function wrap(text, fitting)
    return paint.wrap(text, { width = paint.width(fitting) + 1 })
  end
  t.equal(wrap("one two three", "one two"), { "one two", "three" })
  t.equal(wrap("give it --seed", "give it --s"), { "give it", "--seed" })
  t.equal(wrap("mods/mine/main.lua", "mods/mine/ma"), { "mods/mine/", "main.lua" })
  t.equal(wrap("保存した。次へ", "保存した"), { "保存し", "た。次へ" })
  t.equal(wrap("これは「保存」", "これは「保"), { "これは「保", "存」" })
  t.equal(wrap("これは「保存」", "これは「"), { "これは", "「保存」" })
  t.equal(wrap("新しいゲーム", "新しいゲ"), { "新しい", "ゲーム" })
  t.equal(wrap("最後のチェック", "最後のチェ"), { "最後の", "チェック" })
  t.equal(wrap("최고 기록을", "최고 기록"), { "최고", "기록을" })
  local accented = "e\u{301}"
  t.equal(wrap(accented:rep(4), accented:rep(2)), { accented:rep(2), accented:rep(2) })
end)

t.test("numbers and times are written for people", function()
  t.equal(
    { format.number(0), format.number(-1234567), format.number(1000.0), format.number(0.5) },
    { "0", "-1,234,567", "1,000", "0.50" }
  )
  t.equal(
    { format.time(0), format.time(62.35), format.time(3662), format.time(0 / 0) },
    { "0:00.00", "1:02.35", "1:01:02", "0:00.00" }
  )
end)
