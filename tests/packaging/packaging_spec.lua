-- Takes Ondo into other projects as docs/installing.md says to. The library is compiled only twice, unoptimised: from a
-- release archive, and as a subproject, which is also the build for ThreadSanitizer.
-- luacheck: std +busted
local harness = require "support.harness"
local symbols = dofile("tests/packaging/symbols.lua")

local SAMPLE_OUTPUT = [[
Lua: a knight arrives with 100 hp
Lua: a blow leaves 95
Lua: a blow leaves 87
Lua: a blow leaves 77
C: the knight has 77 hp and 0 armour
]]

local JUMPER = 'On.Input("Jump").IsPressed().Do(Debug.Log("jump"))'

--- The caller's flags, git settings and library paths stay out. A git hook's variables would even aim git at the
--- caller's repository.
local SHELL = [[
cd "$1" && exec env -i PATH="$PATH" HOME="$1" LC_ALL=C WORK="$1" ROOT="$2" ${ONDO_JOBS:+JOBS="-j$ONDO_JOBS"} \
  TESTS=repository/tests/packaging GIT_CONFIG_NOSYSTEM=1 CCACHE_DISABLE=1 SDL_VIDEODRIVER=dummy \
  timeout 900 sh -e step.sh </dev/null 2>&1
]]

local work

--- Runs lines of shell in $WORK, and returns all that they print. They must succeed.
local function sh(script)
  work:write("step.sh", script)
  local pipe = assert(io.popen(("set -- '%s' '%s'\n"):format(work.path, harness.root:gsub("'", [['\'']])) .. SHELL))
  local output = pipe:read("a")
  if not pipe:close() then error(("this failed:\n%s\n%s"):format(script, output), 2) end
  return output
end

--- The same, as a user of what is installed.
local function with_install(script)
  return sh('export PKG_CONFIG_PATH="$WORK/prefix/lib/pkgconfig" LD_LIBRARY_PATH="$WORK/prefix/lib"\n' .. script)
end

local function find(arguments) return harness.lines(sh("find " .. arguments .. " | sort")) end

local function files(folder) return find(folder .. [[ ! -type d -printf '%P\n']]) end

local function installed(pattern) return find(([["$WORK/prefix" -name '%s']]):format(pattern)) end

local function needed_by(path) return sh("readelf --dynamic " .. path .. " | grep NEEDED") end

--- Those of `lines` that `others` lacks.
local function without(lines, others)
  local known, rest = {}, {}
  for _, line in ipairs(others) do known[line] = true end
  for _, line in ipairs(lines) do rest[#rest + 1] = not known[line] and line or nil end
  return rest
end

describe("packaging:", function()
  lazy_setup(function()
    work = harness.folder { ["jumper.lua"] = JUMPER }
    -- The working tree as it is now, which may have changes or be no repository at all.
    sh [[
      git init -q repository && cd repository
      git --git-dir="$WORK/repository/.git" --work-tree="$ROOT" add --all
      git -c user.name=Test -c user.email=test@example.invalid commit -q -m "The working tree"
      git reset -q --hard
      cp -R samples/embed-minimal "$WORK/sample"
    ]]
  end)

  lazy_teardown(function() local _ <close> = work end)

  describe("the scripts", function()
    local function lacks(package)
      local missing = sh "PKG_CONFIG_LIBDIR=pc bash -c '. repository/scripts/lib/common.sh; missing_packages build'"
      return (" " .. missing):gsub("%s", " "):find(" " .. package .. " ", 1, true) ~= nil
    end

    it("look for the font wherever Meson does", function()
      local list = "repository/src/player/show/font_folders.txt"
      local before = work:read(list)
      finally(function() work:write(list, before) end)
      work:write(list, "# A comment\n/nowhere Some system\n~/fonts Another\n")
      assert.is_true(lacks("fonts-dejavu-core"))
      work:write("fonts/DejaVuSans-Bold.ttf", "")
      assert.is_false(lacks("fonts-dejavu-core"))
    end)

    it("know Lua 5.4 by its plain name too", function()
      work:write("pc/lua.pc", "Name: Lua\nDescription: Lua\nVersion: 5.3.6\n")
      assert.is_true(lacks("liblua5.4-dev"))
      work:write("pc/lua.pc", "Name: Lua\nDescription: Lua\nVersion: 5.4.6\n")
      assert.is_false(lacks("liblua5.4-dev"))
    end)
  end)

  describe("a release archive", function()
    lazy_setup(function()
      -- Meson asks these two programs about whatever pkg-config does not know.
      work:write("no-fallbacks.ini", "[binaries]\nsdl2-config = 'false'\ncmake = 'false'\n")
      sh [[
        meson setup dist repository -Dsdl=disabled -Dchipmunk=disabled -Dtests=disabled
        git -C repository update-index -q --refresh # Meson takes a file that was rewritten for one that has changed
        meson dist -C dist --no-tests --formats gztar
        mkdir source && tar -xf dist/meson-dist/ondo-*.tar.gz -C source --strip-components=1

        mkdir few-packages
        for name in lua5.4 lua-5.4 lua54 lua jansson stb; do
          if pkg-config --exists $name; then cp "$(pkg-config --variable=pcfiledir $name)/$name.pc" few-packages; fi
        done
        PKG_CONFIG_LIBDIR="$WORK/few-packages" meson setup build source --native-file no-fallbacks.ini \
          --buildtype=plain --prefix="$WORK/prefix" --libdir=lib -Dchipmunk=disabled
        ninja -C build $JOBS
        meson install -C build --destdir "$WORK/bare"

        fonts=src/player/show/font_folders.txt
        echo "$WORK/no-fonts" >source/$fonts
        meson setup --reconfigure build source -Dchipmunk=enabled -Dtests=disabled
        ninja -C build $JOBS
        meson install -C build --destdir "$WORK/fontless"

        cp repository/$fonts source/$fonts
        ninja -C build $JOBS
        meson install -C build
        cp -R source/samples/platformer platformer
        rm -rf source build dist
      ]]
    end)

    it("installs the core alone where there is no SDL, Chipmunk or cmocka", function()
      local bare, full = files('"bare$WORK/prefix"'), files("prefix")
      local version = with_install("pkg-config --modversion ondo"):match("%S+")
      local optional = { "bin/ondo" }
      for _, name in ipairs { "chipmunk", "sdl" } do
        optional[#optional + 1] = ("include/ondo_%s.h"):format(name)
        optional[#optional + 1] = ("lib/pkgconfig/ondo-%s.pc"):format(name)
        for _, ending in ipairs { "a", "so", "so.0", "so." .. version } do
          optional[#optional + 1] = ("lib/libondo-%s.%s"):format(name, ending)
        end
      end
      table.sort(optional)
      assert.same(optional, without(full, bare))
      assert.same({}, without({ "include/ondo.h", "lib/libondo.a", "lib/libondo.so", "lib/pkgconfig/ondo.pc" }, bare))
    end)

    it("installs all but the command where there is no font", function()
      assert.same({ "bin/ondo" }, without(files("prefix"), files('"fontless$WORK/prefix"')))
    end)

    it("gives a command whose new game passes its spec, and the editor's definitions", function()
      harness.assert_contains(sh "prefix/bin/ondo new 'a game' && cd 'a game' && busted", "3 successes / 0 failures")
      assert.equal(work:read("a game/.ondo/blocks.lua"), work:read("prefix/share/ondo/editor/blocks.lua"))
    end)

    it("gives a libondo that needs neither SDL nor Chipmunk", function()
      local needs = needed_by("prefix/lib/libondo.so") .. with_install("pkg-config --static --libs ondo")
      harness.assert_contains(needs, "jansson")
      for _, name in ipairs { "SDL", "chipmunk", "stb" } do
        assert.is_nil(needs:find("-l" .. name, 1, true) or needs:find("[lib" .. name, 1, true), needs)
      end
    end)

    it("builds the sample with `cc *.c -londo -lm`", function()
      assert.equal(SAMPLE_OUTPUT, sh [[
        export CPATH="$WORK/prefix/include" LIBRARY_PATH="$WORK/prefix/lib" LD_LIBRARY_PATH="$WORK/prefix/lib"
        cd sample && cc *.c -londo -lm && ./a.out
      ]])
      harness.assert_contains(needed_by("sample/a.out"), "[libondo.so.0]")
      assert.is_true(#harness.lines(work:read("sample/main.c")) < 60)
    end)

    it("installs the Lua module, which brings no Lua of its own", function()
      assert.equal("1\n", sh [[
        LUA_CPATH="$WORK/prefix/lib/lua/5.4/?.so" lua5.4 -e 'print(require("ondo").load("platformer"):count("Hero"))'
      ]])
      assert.is_nil(needed_by("prefix/lib/lua/5.4/ondo.so"):find("[liblua", 1, true))
      harness.assert_contains(work:read("prefix/share/ondo/lua-module/ondo.lua"), "---@meta")
    end)

    it("builds the sample through pkg-config", function()
      assert.equal(SAMPLE_OUTPUT, with_install "cd sample && cc *.c $(pkg-config --cflags --libs ondo) && ./a.out")
    end)

    it("builds the sample from CMake", function()
      sh [[
        cp -R $TESTS/cmake cmake && cp sample/*.c cmake
        cmake -S cmake -B cmake/build -G Ninja -DCMAKE_PREFIX_PATH="$WORK/prefix"
        cmake --build cmake/build
      ]]
      assert.equal(SAMPLE_OUTPUT, sh "cd sample && ../cmake/build/minimal")
    end)

    it("links the sample statically, beside a host's own stb_ds", function()
      work:write("own_stb.c", "#define STB_DS_IMPLEMENTATION\n#include <stb_ds.h>\n")
      with_install [[
        cc -o static sample/*.c own_stb.c $(pkg-config --cflags stb) \
          $(pkg-config --static --cflags --libs ondo | sed 's/-londo/-l:libondo.a/')
      ]]
      assert.equal(SAMPLE_OUTPUT, sh "cd sample && ../static")
    end)

    it("links the optional libraries, shared", function()
      assert.equal("jump\nsame\n", with_install [[
        cc -o adapter $TESTS/adapter.c $(pkg-config --cflags --libs ondo-sdl)
        cc -o threads $TESTS/threads.c -pthread $(pkg-config --cflags --libs ondo-chipmunk)
        ./adapter jumper.lua && ./threads $TESTS/bodies.lua
      ]])
    end)

    it("links the optional libraries, static", function()
      -- SDL stays shared, since what a static SDL needs may not be installed.
      with_install [[
        archives() { pkg-config "$@" | sed -E 's/-l(ondo[a-z-]*)/-l:lib\1.a/g'; }
        cc -o adapter $TESTS/adapter.c $(archives --cflags --libs ondo-sdl) $(archives --static --libs ondo)
        cc -o threads $TESTS/threads.c -pthread $(archives --static --cflags --libs ondo-chipmunk)
      ]]
      assert.equal("jump\nsame\n", sh "./adapter jumper.lua && ./threads $TESTS/bodies.lua")
    end)

    it("installs a command that runs a game with the source and the build gone", function()
      local options = " run platformer --headless --ticks 30 --hash --screenshot shot.png"
      assert.matches("^hash %x+\n$", sh("prefix/bin/ondo" .. options))
      assert.equal("\137PNG", work:read("shot.png"):sub(1, 4))
    end)

    it("installs every header", function()
      assert.same(files("repository/src/include -name '*.h'"), files("prefix/include"))
    end)

    for _, compiler in ipairs { "cc -x c -std=c11", "c++ -x c++ -std=c++11", "c++ -x c++ -std=c++20" } do
      it("has headers that each compile alone with " .. compiler, function()
        assert.equal("", with_install(([[
          flags=$(pkg-config --cflags ondo-sdl ondo-chipmunk)
          for header in $(ls prefix/include); do
            echo "#include <$header>" | %s -pedantic-errors -Wall -Wextra -Werror -fsyntax-only $flags -
          done
        ]]):format(compiler)))
      end)
    end

    it("exports, with C linkage, every function that the headers declare", function()
      local lines = {}
      for _, header in ipairs(installed("*.h")) do
        table.insert(lines, 1, ("#include <%s>"):format(header))
        for name in harness.read(header):gmatch("\nONDO_API [^(]-([%w_]+)%(") do
          lines[#lines + 1] = ("auto *address_of_%s = %s;"):format(name, name)
        end
      end
      work:write("everything.cpp", table.concat(lines, "\n") .. "\nint main() { return !address_of_ondo_load; }\n")
      with_install "c++ everything.cpp $(pkg-config --cflags --libs ondo-sdl ondo-chipmunk) && ./a.out"
    end)

    it("exports just what symbols.txt lists", function()
      local listed = harness.lines(harness.read("tests/packaging/symbols.txt"))
      local exported = symbols.listing(installed("*.so"))
      assert.same(
        { added = {}, removed = {} },
        { added = without(exported, listed), removed = without(listed, exported) },
        "If this is meant, run `ninja -C build update-symbols`."
      )
    end)

    it("defines no global symbol outside ondo_*", function()
      local libraries = find [["$WORK/prefix" -name '*.a' -o -name '*.so']]
      assert.is_true(#libraries >= 6)
      for _, library in ipairs(libraries) do
        for _, name in ipairs(symbols.of(library)) do
          assert(name:find("^ondo_") or name == "luaopen_ondo", library .. " defines " .. name)
        end
      end
    end)
  end)

  describe("a Meson subproject", function()
    lazy_setup(function()
      local wrap = harness.read("tests/packaging/meson/ondo.wrap"):gsub("/path/to/ondo", work.path .. "/repository")
      work:write("host/subprojects/ondo.wrap", wrap)
      sh [[
        cp $TESTS/meson/meson.build $TESTS/*.c sample/*.c host
        meson setup host/build host --buildtype=plain --force-fallback-for=ondo -Db_sanitize=thread -Db_lundef=false
        ninja -C host/build $JOBS
      ]]
    end)

    it("builds the sample, shared and static", function()
      assert.equal(SAMPLE_OUTPUT, sh "cd sample && ../host/build/minimal")
      assert.equal(SAMPLE_OUTPUT, sh "cd sample && ../host/build/minimal-static")
      harness.assert_contains(needed_by("host/build/minimal"), "[libondo.so.0]")
      assert.is_nil(needed_by("host/build/minimal-static"):find("libondo"))
    end)

    it("offers ondo-sdl", function() assert.equal("jump\n", sh "host/build/adapter jumper.lua") end)

    it("builds neither the command nor the tests", function()
      assert.same({}, find "host/build/subprojects/ondo -mindepth 1 -name ondo -o -name player -o -name tests")
      assert.equal("[]\n", sh "meson introspect --tests host/build")
    end)

    it("runs two worlds on two threads, clean under ThreadSanitizer", function()
      harness.assert_contains(sh "nm --dynamic host/build/subprojects/ondo/src/libondo.so", "__tsan_write8")
      assert.equal(("same\n"):rep(4), sh [[
        host/build/threads $TESTS/bodies.lua $(printf 'repository/samples/%s ' arena platformer brawler)
      ]])
    end)
  end)
end)
