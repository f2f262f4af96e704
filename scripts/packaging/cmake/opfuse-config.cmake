# find_package(opfuse) defines opfuse_enable(TARGET), the target opfuse::opfuse, and
# opfuse_PLUGIN, the path of the copy that was built for the project's compiler.
# OPFUSE_ARGUMENTS is a list of plugin arguments, such as "disable=widemul;stats".

cmake_policy(VERSION 3.16...3.25)

# Sets `plugin` to the copy that LANGUAGE's compiler loads, or `problem` to why
# there is none.
function(_opfuse_find_for language)
  set(compiler "${CMAKE_${language}_COMPILER}")
  if(NOT CMAKE_${language}_COMPILER_ID STREQUAL "GNU")
    set(problem "opfuse is a plugin for GCC, but the ${language} compiler, ${compiler}, is \
${CMAKE_${language}_COMPILER_ID}." PARENT_SCOPE)
    return()
  endif()

  # With CC="ccache gcc", the compiler proper is in ARG1.
  separate_arguments(arguments UNIX_COMMAND "${CMAKE_${language}_COMPILER_ARG1}")
  set(ask COMMAND "${compiler}" ${arguments})
  execute_process(${ask} -dumpmachine OUTPUT_VARIABLE machine OUTPUT_STRIP_TRAILING_WHITESPACE)
  execute_process(${ask} -dumpfullversion OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
  execute_process(${ask} -print-file-name=plugin
                  OUTPUT_VARIABLE plugin_dir OUTPUT_STRIP_TRAILING_WHITESPACE)
  get_filename_component(here "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
  get_filename_component(private_dir "${here}/../../opfuse" ABSOLUTE)

  set(dialect_C c)
  set(dialect_CXX c++)
  set(dialect_Fortran f95)
  set(refusals "")
  foreach(candidate "${private_dir}/${machine}-${version}/opfuse.so" "${plugin_dir}/opfuse.so")
    if(EXISTS "${candidate}")
      get_filename_component(candidate "${candidate}" REALPATH)
      execute_process(${ask} "-fplugin=${candidate}" -fsyntax-only -x ${dialect_${language}} -
                      INPUT_FILE /dev/null RESULT_VARIABLE status ERROR_VARIABLE refusal)
      if(status EQUAL 0)
        set(plugin "${candidate}" PARENT_SCOPE)
        return()
      endif()
      string(APPEND refusals "\n${refusal}")
    endif()
  endforeach()

  file(GLOB installed RELATIVE "${private_dir}" "${private_dir}/*/opfuse.so")
  string(REPLACE "/opfuse.so" "" installed "${installed}")
  string(REPLACE ";" ", " installed "${installed}")
  set(problem "opfuse was not built for the ${language} compiler, ${compiler} \
(${machine}-${version}).  ${private_dir} has copies for: ${installed}.  Add one with \
'make install TARGET_CC=<this GCC>' in opfuse's source.${refusals}" PARENT_SCOPE)
endfunction()

# Sets opfuse_PLUGIN or opfuse_NOT_FOUND_MESSAGE.  Any of the compilers may run
# the link, and there a plugin can be loaded only once, so all must agree.
function(_opfuse_find)
  set(problem "")
  set(plugins "")
  foreach(language C CXX Fortran)
    if(CMAKE_${language}_COMPILER_LOADED AND NOT problem)
      _opfuse_find_for(${language})
      list(APPEND plugins ${plugin})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES plugins)
  list(LENGTH plugins count)

  if(NOT problem AND count EQUAL 0)
    set(problem "Enable C, CXX or Fortran before find_package(opfuse).")
  elseif(NOT problem AND count GREATER 1)
    set(problem "opfuse needs the C, CXX and Fortran compilers to be of the same GCC.")
  endif()
  if(problem)
    set(plugins "")
    set(opfuse_NOT_FOUND_MESSAGE "${problem}" PARENT_SCOPE)
  endif()
  set(opfuse_PLUGIN "${plugins}" PARENT_SCOPE)
endfunction()

# Sets `options`, for compilations, and `link_flags`, from OPFUSE_ARGUMENTS.
function(_opfuse_flags plugin digest)
  set(arguments ${OPFUSE_ARGUMENTS})
  list(TRANSFORM arguments PREPEND -fplugin-arg-opfuse-)
  set(compile_flags "-fplugin=${plugin}" -fplugin-arg-opfuse-digest=${digest} ${arguments})
  string(JOIN " " link_flags "-fplugin=\"${plugin}\"" ${arguments})
  set(options "$<$<COMPILE_LANGUAGE:C,CXX,Fortran>:${compile_flags}>" PARENT_SCOPE)
  set(link_flags "${link_flags}" PARENT_SCOPE)
endfunction()

function(_opfuse_add_target)
  # A changed plugin reruns CMake, and its digest then changes every command.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${opfuse_PLUGIN}")
  file(MD5 "${opfuse_PLUGIN}" digest)
  _opfuse_flags("${opfuse_PLUGIN}" ${digest})

  # Under LTO the passes run in the link.  The flags pose as a library because
  # link options do not pass through a static library under every policy.
  add_library(opfuse::opfuse INTERFACE IMPORTED)
  set_target_properties(opfuse::opfuse PROPERTIES
    INTERFACE_COMPILE_OPTIONS "${options}"
    INTERFACE_COMPILE_DEFINITIONS "OPFUSE_DIGEST=${digest}"
    INTERFACE_LINK_LIBRARIES "${link_flags}")

  set_property(GLOBAL PROPERTY OPFUSE_PLUGIN "${opfuse_PLUGIN}")
  set_property(GLOBAL PROPERTY OPFUSE_DIGEST ${digest})
endfunction()

# Builds TARGET with the plugin, and leaves no need for it in what is exported.
function(opfuse_enable target)
  get_property(plugin GLOBAL PROPERTY OPFUSE_PLUGIN)
  get_property(digest GLOBAL PROPERTY OPFUSE_DIGEST)
  get_target_property(type ${target} TYPE)
  get_target_property(imported ${target} IMPORTED)
  if(NOT plugin)
    message(FATAL_ERROR "opfuse_enable(${target}): opfuse was not found; test opfuse_FOUND first.")
  elseif(ARGN OR imported OR type MATCHES "INTERFACE_LIBRARY|UTILITY")
    message(FATAL_ERROR "opfuse_enable takes one target, which has sources to compile.")
  endif()
  _opfuse_flags("${plugin}" ${digest})
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS "${options}")

  # The target that is linked looks the flags up, and finds them only in this project.
  # Each list of arguments has its own property.
  string(MD5 key "${link_flags}")
  set_property(GLOBAL PROPERTY OPFUSE_LINK_${key} "${link_flags}")
  define_property(TARGET PROPERTY OPFUSE_LINK_${key} INHERITED
                  BRIEF_DOCS "Loads opfuse in a link" FULL_DOCS "Empty in other projects")
  set(lookup "$<BUILD_INTERFACE:$<TARGET_PROPERTY:OPFUSE_LINK_${key}>>")
  if(type MATCHES "STATIC_LIBRARY|OBJECT_LIBRARY")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "${lookup}")
  else()
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES "${lookup}")
  endif()
endfunction()

_opfuse_find()
if(NOT opfuse_PLUGIN)
  set(opfuse_FOUND FALSE)
elseif(NOT TARGET opfuse::opfuse)
  _opfuse_add_target()
  if(NOT opfuse_FIND_QUIETLY)
    message(STATUS "Found opfuse: ${opfuse_PLUGIN}")
  endif()
endif()
