-- Prints all that a script can learn from the C library and from the sizes of C's types.
local FORMATS = "%a %A %.0a %.3a %#a %20a %q %s %e %.0e %#.0e %.30e %f %.0f %.2f %010.3f %.99f "
  .. "%g %#.3g %.0g %.14g %.17g %+G"
local WHOLE_FORMATS = "%d %i %+d %05d %-5d %.3d %.0d %u %o %#o %x %#x %#X %q %s"
local NUMERALS = "0.1 1e23 9007199254740993.0 2.2250738585072011e-308 4.9e-324 2.4703282292062328e-324 "
  .. "1e-400 1.7976931348623158e308 1e400 0x.1p4 0x1.fffffffffffff8p0 0x1.00000000000008p0 0x1p-1075 "
  .. "0x1.8p-1074 0xA 1e 1d2 .5 5. 1,5 inf nan 9223372036854775808 0x1ffffffffffffffff -0.0"

local function show(formats, value)
  for format in formats:gmatch("%S+") do
    print(format, select(2, pcall(string.format, format, value)))
  end
end

local function floats()
  -- stylua: ignore
  local values = {
    0.0, -0.0, 0.5, 1.0, 1.5, 2.5, 0.125, 0.1, 1 / 3, 1.96875, 1e-5, 999999.5, 1e15, 1e100, 2 ^ 53,
    5e-324, 1e-310, 1.7976931348623157e308, math.huge, -math.huge, 0 / 0, -(0 / 0),
  }
  for _ = 1, 100 do
    table.insert(values, (string.unpack("d", string.pack("j", math.random(0)))))
    table.insert(values, math.random(-99999, 99999) / 1000)
  end
  for i, x in ipairs(values) do
    local y = values[i * 7 % #values + 1]
    show(FORMATS, x)
    print(x .. "", table.concat({ x, y }, " "), tonumber(("%.17g"):format(x)) == x)
    for _, result in ipairs({ x % y, x // y, x ^ y, math.fmod(x, y), math.sqrt(x), math.modf(x) }) do
      print(("%.17g"):format(result), result .. "")
    end
    for name in ("sin cos tan asin acos atan log exp"):gmatch("%a+") do
      print(("%.17g"):format(math[name](x)), ("%.17g"):format(math[name](x % 1)))
    end
  end
end

local function characters()
  for byte = 0, 255 do
    local character, classes = string.char(byte), ""
    for class in ("acdglpsuwx"):gmatch(".") do
      classes = classes .. (character:find("%" .. class) and class or "")
    end
    print(classes, character:upper():byte(), character:lower():byte(), character < "a")
    print(("%c"):format(byte):byte(), ("%q"):format(character):byte(1, -1))
  end
end

return {
  kind = "mode",
  on_start = function()
    floats()
    characters()
    for _, whole in ipairs({ 0, 7, -1, 1 << 40, math.maxinteger, math.mininteger }) do
      show(WHOLE_FORMATS, whole)
    end
    for numeral in NUMERALS:gmatch("%S+") do
      print(numeral, tonumber(numeral) and ("%.17g"):format(tonumber(numeral)))
    end
    for option in ("hHiIlLjJTfdn"):gmatch(".") do
      print(option, string.packsize(option), string.packsize("!b" .. option))
    end
    print(string.packsize("!bi16"), ("%5.2s|%-5s|"):format("abc", "é"))
    print("end")
  end,
}
