-- Files behave alike on every system.
local files = require("luamino.files")
local journal = require("luamino.journal")
local t = require("support.test")

t.test("names are UTF-8, to Lua's own functions too, and are listed by their bytes", function()
  local folder = t.folder .. "/é/日本"
  assert(files.make_folder(folder))
  local names = { "B", "a", "é", ("語"):rep(40), "😀" }
  for _, name in ipairs({ ".hidden", table.unpack(names) }) do
    assert(files.replace(folder .. "/" .. name, name))
    t.equal(t.read(folder .. "/" .. name), name)
  end
  t.equal(files.list(folder), names)
  t.equal(
    files.real_path(folder .. "/../日本/./é"),
    files.real_path(t.folder) .. "/é/日本/é"
  )
end)

t.test("no byte is changed by a file that is opened as text", function()
  local path, bytes = t.folder .. "/text", "a\nb\r\n\26c"
  assert(io.open(path, "w")):write(bytes):close()
  t.equal(files.info(path).size, #bytes)
  local file <close> = assert(io.open(path))
  t.equal(file:read("a"), bytes)
end)

t.test("renaming replaces a file, and removing takes an empty folder", function()
  local old, new = t.write("in/old", "1"), t.write("in/new", "2")
  local stamp = files.info(old).stamp
  assert(os.rename(new, old))
  t.equal({ files.list(t.folder .. "/in"), t.read(old) }, { { "old" }, "2" })
  assert(files.info(old).stamp ~= stamp)
  t.contains(select(2, os.remove(t.folder .. "/in")), "/in: Directory not empty")
  assert(os.remove(old) and os.remove(t.folder .. "/in"))
  t.equal(files.list(t.folder), {})
end)

t.test("a failure gives its cause", function()
  local missing, file = t.folder .. "/no/such", t.write("file", "")
  for _, name in ipairs({ "info", "list", "real_path", "replace", "lock" }) do
    for _, path in ipairs({ missing, file .. "\0" }) do
      t.equal({ files[name](path, "") }, { nil, "No such file or directory" }, name)
    end
  end
  t.equal({ files.make_folder(file) }, { nil, "Not a directory" })
  t.equal({ files.replace(t.folder, "") }, { nil, "Is a directory" })
end)

t.test("a claimed journal can be read, cut, renamed and removed, but not claimed", function()
  local draft, path = t.folder .. "/draft", t.folder .. "/journal"
  local claimed <close> = assert(journal.open(draft, "new"))
  assert(claimed:write(0, "one\ntwo\n") and os.rename(draft, path) and claimed:write(4, "2"))
  t.equal(t.read(path), "one\n2")
  t.equal(select(3, journal.open(path, "existing")), true)
  t.equal(select(3, journal.open(path, "new")), false)
  assert(os.remove(path))
  t.equal(select(3, journal.open(path, "existing")), true)
end)

t.test("the player's folders are closed to others, and those of a new mod are not", function()
  t.posix_only()
  assert(files.make_folder(t.folder .. "/a/b"))
  local command = "umask 022 && %s new mode made/one >/dev/null && stat -c %%a a a/b made"
  t.equal(t.shell(command:format(t.quote(t.binary))).out, "700\n700\n755\n")
end)

t.test("folders that were open to others are closed, unless the user chose them", function()
  t.posix_only()
  local command = [[umask 022 && mkdir -p c/luamino d/luamino mine &&
    LUAMINO_HOME=$PWD/mine BINARY records &&
    LUAMINO_HOME= XDG_CONFIG_HOME=$PWD/c XDG_DATA_HOME=$PWD/d BINARY records]]
  t.equal(t.shell((command:gsub("BINARY", { BINARY = t.quote(t.binary) }))).status, 0)
  t.equal(t.shell("stat -c %a c/luamino d/luamino d mine").out, "700\n700\n755\n755\n")
end)

t.test("a write past the limit on a file's size is reported, and leaves nothing behind", function()
  local command = "mkdir out && ulimit -f 4 && %s sim zen --do hard --record out/game.replay"
  local run = t.shell(command:format(t.quote(t.binary)))
  t.equal({ run.status, files.list(t.folder .. "/out") }, { 2, {} })
  t.contains(run.err, "out/game.replay: File too large")
end)
