"""How check-projects builds, tests and measures each project.  docs/projects.md has the same.

A command is a line for the shell, run in a copy of the source.  $CC is the compiler, $OPFUSE the
flag that loads the plugin, if any, and $RUN the emulator.
"""

from dataclasses import dataclass

CMAKE = 'cmake -B out -DCMAKE_BUILD_TYPE=Release -DCMAKE_SYSTEM_NAME=Linux ' \
        '-DCMAKE_SYSTEM_PROCESSOR="$MACHINE" -DCMAKE_C_FLAGS="$OPFUSE"'


@dataclass
class Project:
    package: str
    build: list[str]
    tests: list[str]
    # What each measured command does.  Their inputs are fixed.
    workloads: dict[str, str]


def mbedtls() -> Project:
    suites = [f"test_suite_{name}" for name in """bignum.generated bignum.misc chachapoly
        constant_time dhm ecdh ecdsa ecjpake ecp gcm.aes128_en pkcs1_v15 pkcs1_v21 poly1305 rsa
        shax""".split()]
    return Project(
        "mbedtls",
        ["python3 scripts/config.py unset MBEDTLS_HAVE_ASM",
         "python3 scripts/config.py unset MBEDTLS_AESNI_C",
         "python3 scripts/config.py unset MBEDTLS_PADLOCK_C",
         CMAKE, f"cmake --build out -j $JOBS --target {' '.join(suites)}"],
        [f"cd out/tests && $RUN ./{suite}" for suite in suites],
        {"RSA": "cd out/tests && $RUN ./test_suite_pkcs1_v21",
         "ECDH": "cd out/tests && $RUN ./test_suite_ecdh"})


def openssl() -> Project:
    programs = ["apps/openssl", *(f"test/{name}" for name in """bn_internal_test bntest
        curve448_internal_test ec_internal_test ecdsatest ectest evp_test exptest
        poly1305_internal_test rsa_test""".split())]
    recipes = """test_bn test_ec test_ecdsa test_exp test_internal_bn test_internal_curve448
        test_internal_ec test_internal_poly1305 test_rsa""".split()
    vectors = "$RUN test/evp_test test/recipes/30-test_evp_data/evp"
    # The search for primes is random, so RSA's vectors are cut off ahead of it.
    workloads = {"RSA": "sed '/RSA keygen/,$d' test/recipes/*/evppkey_rsa_common.txt >rsa.txt"
                        " && $RUN test/evp_test rsa.txt",
                 "DH": f"{vectors}pkey_ffdhe.txt", "ECDSA": f"{vectors}pkey_ecdsa.txt",
                 "X25519 and its kin": f"{vectors}pkey_ecx.txt"}
    return Project(
        "openssl",
        ['./Configure "linux-$MACHINE" no-asm no-shared no-module CFLAGS="-Wall -O3 $OPFUSE"',
         "make -s build_generated", f"make -s -j $JOBS {' '.join(programs)} link-utils"],
        [f'EXE_SHELL=$RUN HARNESS_JOBS=$JOBS make -s run_tests TESTS="{" ".join(recipes)}"',
         *(f"{vectors}{name}.txt" for name in ("pkey_ecx", "mac_poly1305", "ciph_chacha"))],
        workloads)


def libjpeg_turbo() -> Project:
    return Project(
        "libjpeg-turbo",
        [f'{CMAKE} -DCMAKE_CROSSCOMPILING_EMULATOR="$RUN" -DENABLE_SHARED=OFF -DNEON_INTRINSICS=ON',
         "cmake --build out -j $JOBS"],
        ["ctest --test-dir out -j $JOBS --no-tests=error --output-on-failure"],
        {"encoding": "$RUN out/cjpeg-static -outfile /dev/null testimages/testorig.ppm",
         "decoding": "$RUN out/djpeg-static -outfile /dev/null testimages/testorig.jpg"})


PROJECTS = {project.package: project for project in (mbedtls(), openssl(), libjpeg_turbo())}
