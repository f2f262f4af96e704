# case TARGET NAME NEGATIONS BODY ?OPTION? ?SCAN?; see fnegfold-rtl.exp.

# T = -X makes T an alias only while X stays in its register.
case aarch64 root_overwritten 0 {
    d1 = p2; d2 = -d1; d1 = p3; d3 = (plus d1 d2); p4 = d3
}
case aarch64 root_set_again 1 {
    d1 = p2; d2 = -d1; maybe A; d1 = p3; A: d3 = (plus d1 d2); p4 = d3
}
case aarch64 root_not_settled 1 {
    d1 = p2; maybe A; p6 = d1
    A: d2 = -d1; maybe B; d1 = p3
    B: d3 = (plus d1 d2); p4 = d3
}
case aarch64 alias_set_again 0 {
    d1 = p2; d2 = -d1; d3 = p4; maybe A; d2 = (mult d3 d3); A: d3 = (plus d3 d2); p5 = d3
}
case aarch64 alias_of_first_trip 1 {
    n5 = (const_int 0)
    L: d1 = p2; d4 = (plus d1 d1); p2 = d4; test n5; branch A; d2 = -d1
    A: d3 = (plus d1 d2); p3 = d3; n5 = (const_int 1); maybe L
}
case aarch64 twin_of_changed_root 1 {
    d1 = p2; maybe A; p5 = d1
    A: p6 = d1; maybe B; d1 = p3
    B: p0 = d1; d2 = p4; d3 = -d2; d4 = (div d3 d1); p4 = d4; maybe C
    d5 = p5; d6 = -d5; d7 = (div d6 d1); p5 = d7
    C: p1 = d1
}
case aarch64 negated_thrice 1 {
    d1 = p2; d2 = -d1; d3 = -d2; d4 = -d3; p3 = d3; p4 = d4; p5 = d1
}
case aarch64 negated_twice 1 {
    d1 = p2; d2 = -d1; d3 = -d2; d4 = -d3; d5 = -d4; p3 = d3; p4 = d2; p5 = d5
}

# Instructions that are not one set fix the signs of what they touch.
set LOAD_PAIR {(parallel [(set d1 p2) (set d2 (mem (plus:DI n90 (const_int 56)) [0  S8 A64]))])}
set STORE_PAIR {(parallel [(set p4 d3) (set (mem (plus:DI n90 (const_int 88)) [0  S8 A64]) d4)])}
case aarch64 loaded_in_pair 1 "$LOAD_PAIR; d3 = -d1; p3 = d3; d4 = p4; d5 = (plus d4 d2); p4 = d5"
case aarch64 stored_in_pair 1 "d1 = p2; d4 = (mult d1 d1); d3 = -d1; $STORE_PAIR"
case aarch64 pair_in_one_arm 1 "
    d5 = p5; d1 = (mult d5 d5); maybe A; $LOAD_PAIR; A: d3 = -d1; p3 = d3"
case aarch64 pair_before_arm 1 "
    $LOAD_PAIR; maybe A; d5 = p5; d1 = (mult d5 d5); A: d3 = -d1; p3 = d3"
case aarch64 half_clobbered 1 {
    w1 = p2; w2 = -w1; (clobber (subreg:DF w2 8))
    d3 = (vec_select w2 (parallel [(const_int 0)])); p3 = d3
}
case aarch64 set_through_subreg 1 {
    w1 = p2; w2 = -w1; w3 = p3; w4 = (plus w3 w2); (subreg:V2DF v5 0) = (mult w4 w4)
    v6 = -v5; p4 = v6
}
case aarch64 bits_in_address 1 {
    d1 = p2; d2 = (minus d1 d1); d3 = (mult d2 d2); d4 = -d3; p3 = d4
    (mem:DF (plus:DI (subreg:DI d3 0) n90) [0  S8 A64]) = d1
}

# Joins whose arms only seem to hold opposite values.
case aarch64 opposite_at_join 1 {
    d1 = p2; d2 = -d1; maybe A; d1 = p3; d2 = -d1; A: p4 = d1; p5 = d2
}
case aarch64 changed_before_join 2 {
    d1 = p2; d2 = -d1; maybe A; d1 = p3; d2 = -d1; d1 = p6; A: p4 = d1; p5 = d2
}
case aarch64 absolute_in_arm 1 {
    d1 = p2; d2 = -d1; maybe A; d1 = p3; d2 = (abs d1); A: p4 = d1; p5 = d2
}
case * join_without_dce 2 {
    d1 = p2; d2 = -d1; maybe A; d1 = p3; d2 = -d1; A: p4 = d1; p5 = d2
} no-dce

# Integer vectors that carry floating-point lanes.
proc select { a b {mask {(subreg:V4SI v9 0)}} } {
    foreach name {a b} {
	regsub {^[vw]\d+$} [set $name] {(subreg:V4SI & 0)} $name
    }
    return "(xor (and (xor $a $b) $mask) $b)"
}
set VECTORS {v1 = p2; v2 = p3; v9 = p4; v3 = -v1; v4 = -v2; w8 = p5; w7 = p6}
case aarch64 repeated_select 1 "
    $VECTORS; i5 = [select v1 v2]; i6 = [select v3 v4]; p0 = i5; p1 = i6"
case aarch64 first_select_in_doubles 2 "
    $VECTORS; i5 = [select v1 v2]; i6 = [select v3 v4]; p0 = i5; p1 = i6
    i5 = [select w7 w8]; p2 = i5"
case aarch64 both_selects_in_doubles 2 "
    $VECTORS; i5 = [select v1 v2]; i6 = [select v3 v4]; p0 = i5; p1 = i6
    i5 = [select w7 w8]; i6 = [select w8 w7]; p2 = i5; p3 = i6"
case aarch64 select_of_mixed_lanes 2 "
    v1 = p2; v3 = -v1; w7 = p6; w8 = -w7; v9 = p4; i5 = [select v3 w8]; p0 = i5"
case aarch64 select_held_in_doubles 2 "
    $VECTORS; i5 = [select v3 v4]; p0 = i5; i5 = [select w7 w8]; p1 = i5"
case aarch64 compared_as_integers 2 "
    $VECTORS; i5 = [select v3 v4]; i6 = [select v4 v3]; i10 = (neg (gt i5 i6)); p0 = i10"
case aarch64 negated_through_subreg 1 "
    $VECTORS; i5 = [select v1 v2]; v6 = -(subreg:V4SF i5 0); v10 = (plus v9 v6); p0 = v10
    v11 = -v9; p1 = v11"
case aarch64 select_of_halves 2 "
    $VECTORS; (reg:V2SI <5>) = [select {(subreg:V2SI v3 0)} {(subreg:V2SI v4 0)} {(subreg:V2SI v9 0)}]
    p0 = (reg:V2SI <5>)"
case aarch64 widened_by_subreg 1 {
    d1 = p2; d2 = -d1; w3 = (subreg d2 0); d4 = (vec_select w3 (parallel [(const_int 0)]))
    d5 = p3; d6 = (plus d5 d4); p3 = d6
}

# The sign of a zero is seen wherever its bits are.
set ZERO {v1 = p0; v2 = p1; v3 = (minus v1 v2); v4 = -v3}
case aarch64 zero_unseen 0 "$ZERO; v5 = (smax v4 v4); v6 = (abs v5); p2 = v6"
case aarch64 zero_as_mask 1 "
    $ZERO; w5 = p2; w6 = p3; i7 = [select w5 w6 {(subreg:V4SI v4 0)}]; p4 = i7"
case aarch64 zero_as_integer 1 "$ZERO; i5 = (not (subreg:V4SI v4 0)); p2 = i5"
case aarch64 zero_within_double 1 "
    $ZERO; i5 = (subreg:V4SI v4 0); w6 = (abs (subreg:V2DF i5 0)); p2 = w6
    v9 = p4; w7 = p5; i5 = [select w7 w6]; p3 = i5"

# Arithmetic is repeated if anything but its operands may have changed.
set PRODUCTS {
    d1 = p2; d2 = p3; d3 = -d1; d4 = -d2; d5 = (mult d1 d2); d6 = (neg (mult d3 d4))
    d7 = (plus d6 d1); p4 = d5; p5 = d7
}
case aarch64 one_product 0 $PRODUCTS "" {fn?mul 1}
case aarch64 rounding_may_change 0 $PRODUCTS rounding-math {fn?mul 2}
case aarch64 each_signal_counts 0 $PRODUCTS signaling-nans {fn?mul 2}
case aarch64 other_operation 0 {
    d1 = p2; d2 = p3; d3 = -d1; d5 = (mult d1 d2); d6 = (plus d3 d2); d7 = (mult d6 d6)
    p4 = d5; p5 = d7
}
case aarch64 fnmadd_rounds_last 1 {
    d1 = p2; d2 = p3; d3 = p4; d4 = (neg (fma d1 d2 d3)); d5 = -d4; p5 = d5
} rounding-math,no-signed-zeros
case aarch64 flags_changed 1 {
    d1 = p2; d2 = p3; d3 = -d1; d4 = -d2; n5 = (const_int 0); n6 = (const_int 1)
    test n5; d7 = (if_then_else (ne:CC (reg:CC cc) (const_int 0)) d1 d2)
    test n6; d8 = (if_then_else (ne:CC (reg:CC cc) (const_int 0)) d3 d4); p4 = d7; p5 = d8
}

# A note must not name a register that has lost its value.
case aarch64 stale_note 0 {
    d1 = p2; d2 = (mult d1 d1); d3 = -d2; p3 = d3; d4 = p4
    (set d5 (abs d4)) (expr_list:REG_EQUAL (abs d2) (nil)); p5 = d5
}

# On x86 a negation clobbers the flags.
proc quotients { first second } {
    foreach slot {2 3 4 5} {
	append before "d1$slot = p$slot; d2$slot = -d1$slot;"
	append after "d3$slot = (div d2$slot d1); p$slot = d3$slot;"
    }
    return "$before $first; $after $second"
}
set NEXT {n91 = (plus n91 (const_int 8)); n5 = (mem n91 [0  S8 A64])}
case x86_64 flags_live_at_reader 1 "
    $NEXT; d1 = p0; p6 = d1; [quotients {test n5} {branch A; p1 = d1; A: p0 = d1}]"
case x86_64 flags_live_at_root 4 "
    $NEXT; [quotients {test n5; d1 = p0; p6 = d1} {branch A; p1 = d1; A: p0 = d1}]"
case x86_64 flags_live_across_blocks 4 "
    $NEXT; maybe B; p6 = n5
    B: [quotients {test n5; d1 = p0; branch A; p6 = d1; A: p6 = d1} {branch C; p1 = d1; C: p0 = d1}]"
case x86_64 flags_live_after_root 4 "
    $NEXT; [quotients {test n5; d1 = p0} {branch A; p1 = n5; A: p0 = n5}]"
case x86_64 flags_live_into_loop 4 "
    n5 = (const_int 0); d1 = p0; [quotients {test n5; L: p6 = d1} {branch L; p1 = d1}]"
set MASK {(mem:V2DF (plus:DI n90 (const_int 128)) [0  S16 A128])}
set NEGATE "(parallel \[(set d2 (neg:DF d1)) (use $MASK) (clobber (reg:CC flags))\])"
case x86_64 flags_may_live_at_join 2 "
    d1 = p2; $NEGATE; maybe A; d1 = p3; $NEGATE; A: p4 = d1; p5 = d2"
