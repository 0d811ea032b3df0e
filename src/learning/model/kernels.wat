;; The network's inner loops; kernels.ts says what each takes. WebAssembly fixes the result of every f32 operation, and
;; these use a fixed order and no fused multiply-add, so they give the same bits on every processor.
;;
;; Most of a layer's inputs are 0, so a layer works from a list of the others. A list is the address of its own end, and
;; then an index and a value for each entry, 8 bytes apiece. It is never empty, since every layer has a bias.
;; A strip of 32 columns is eight vectors, which are written out so that they stay in registers.
(module
  (import "host" "memory" (memory 1))

  ;; Every item is written, and only a kept one moves the end on: a branch here would often be mispredicted.
  (func (export "listBytes") (param $bytes i32) (param $count i32) (param $table i32) (param $list i32)
    (local $index i32) (local $end i32) (local $item i32)
    (local.set $end (i32.add (local.get $list) (i32.const 8)))
    (loop $items
      (local.set $item (i32.load8_u (i32.add (local.get $bytes) (local.get $index))))
      (i32.store (local.get $end) (local.get $index))
      (i32.store offset=4 (local.get $end) (i32.load (i32.add (local.get $table) (i32.shl (local.get $item) (i32.const 2)))))
      (local.set $end (i32.add (local.get $end) (i32.shl (i32.gt_s (local.get $item) (i32.const 0)) (i32.const 3))))
      (local.set $index (i32.add (local.get $index) (i32.const 1)))
      (br_if $items (i32.lt_u (local.get $index) (local.get $count))))
    (i32.store (local.get $list) (local.get $end)))

  ;; A float is above 0 exactly when its bits are, read as an integer.
  (func (export "listPositive") (param $floats i32) (param $count i32) (param $list i32)
    (local $index i32) (local $end i32) (local $item i32)
    (local.set $end (i32.add (local.get $list) (i32.const 8)))
    (loop $items
      (local.set $item (i32.load (i32.add (local.get $floats) (i32.shl (local.get $index) (i32.const 2)))))
      (i32.store (local.get $end) (local.get $index))
      (i32.store offset=4 (local.get $end) (local.get $item))
      (local.set $end (i32.add (local.get $end) (i32.shl (i32.gt_s (local.get $item) (i32.const 0)) (i32.const 3))))
      (local.set $index (i32.add (local.get $index) (i32.const 1)))
      (br_if $items (i32.lt_u (local.get $index) (local.get $count))))
    (i32.store (local.get $list) (local.get $end)))

  (func (export "combine") (param $list i32) (param $rows i32) (param $stride i32) (param $out i32)
    (local $entry i32) (local $end i32) (local $row i32) (local $value v128)
    (local $sum0 v128) (local $sum1 v128) (local $sum2 v128) (local $sum3 v128)
    (local $sum4 v128) (local $sum5 v128) (local $sum6 v128) (local $sum7 v128)
    (local.set $end (i32.load (local.get $list)))
    (local.set $entry (i32.add (local.get $list) (i32.const 8)))
    (loop $entries
      (local.set $row (i32.add (local.get $rows) (i32.mul (i32.load (local.get $entry)) (local.get $stride))))
      (local.set $value (v128.load32_splat offset=4 (local.get $entry)))
      (local.set $sum0 (f32x4.add (local.get $sum0) (f32x4.mul (local.get $value) (v128.load (local.get $row)))))
      (local.set $sum1 (f32x4.add (local.get $sum1) (f32x4.mul (local.get $value) (v128.load offset=16 (local.get $row)))))
      (local.set $sum2 (f32x4.add (local.get $sum2) (f32x4.mul (local.get $value) (v128.load offset=32 (local.get $row)))))
      (local.set $sum3 (f32x4.add (local.get $sum3) (f32x4.mul (local.get $value) (v128.load offset=48 (local.get $row)))))
      (local.set $sum4 (f32x4.add (local.get $sum4) (f32x4.mul (local.get $value) (v128.load offset=64 (local.get $row)))))
      (local.set $sum5 (f32x4.add (local.get $sum5) (f32x4.mul (local.get $value) (v128.load offset=80 (local.get $row)))))
      (local.set $sum6 (f32x4.add (local.get $sum6) (f32x4.mul (local.get $value) (v128.load offset=96 (local.get $row)))))
      (local.set $sum7 (f32x4.add (local.get $sum7) (f32x4.mul (local.get $value) (v128.load offset=112 (local.get $row)))))
      (local.set $entry (i32.add (local.get $entry) (i32.const 8)))
      (br_if $entries (i32.lt_u (local.get $entry) (local.get $end))))
    (v128.store (local.get $out) (local.get $sum0))
    (v128.store offset=16 (local.get $out) (local.get $sum1))
    (v128.store offset=32 (local.get $out) (local.get $sum2))
    (v128.store offset=48 (local.get $out) (local.get $sum3))
    (v128.store offset=64 (local.get $out) (local.get $sum4))
    (v128.store offset=80 (local.get $out) (local.get $sum5))
    (v128.store offset=96 (local.get $out) (local.get $sum6))
    (v128.store offset=112 (local.get $out) (local.get $sum7)))

  (func (export "spread") (param $list i32) (param $rows i32) (param $stride i32) (param $delta i32)
    (local $entry i32) (local $end i32) (local $row i32) (local $value v128)
    (local $d0 v128) (local $d1 v128) (local $d2 v128) (local $d3 v128)
    (local $d4 v128) (local $d5 v128) (local $d6 v128) (local $d7 v128)
    (local.set $d0 (v128.load (local.get $delta)))
    (local.set $d1 (v128.load offset=16 (local.get $delta)))
    (local.set $d2 (v128.load offset=32 (local.get $delta)))
    (local.set $d3 (v128.load offset=48 (local.get $delta)))
    (local.set $d4 (v128.load offset=64 (local.get $delta)))
    (local.set $d5 (v128.load offset=80 (local.get $delta)))
    (local.set $d6 (v128.load offset=96 (local.get $delta)))
    (local.set $d7 (v128.load offset=112 (local.get $delta)))
    (local.set $end (i32.load (local.get $list)))
    (local.set $entry (i32.add (local.get $list) (i32.const 8)))
    (loop $entries
      (local.set $row (i32.add (local.get $rows) (i32.mul (i32.load (local.get $entry)) (local.get $stride))))
      (local.set $value (v128.load32_splat offset=4 (local.get $entry)))
      (v128.store (local.get $row) (f32x4.add (v128.load (local.get $row)) (f32x4.mul (local.get $value) (local.get $d0))))
      (v128.store offset=16 (local.get $row) (f32x4.add (v128.load offset=16 (local.get $row)) (f32x4.mul (local.get $value) (local.get $d1))))
      (v128.store offset=32 (local.get $row) (f32x4.add (v128.load offset=32 (local.get $row)) (f32x4.mul (local.get $value) (local.get $d2))))
      (v128.store offset=48 (local.get $row) (f32x4.add (v128.load offset=48 (local.get $row)) (f32x4.mul (local.get $value) (local.get $d3))))
      (v128.store offset=64 (local.get $row) (f32x4.add (v128.load offset=64 (local.get $row)) (f32x4.mul (local.get $value) (local.get $d4))))
      (v128.store offset=80 (local.get $row) (f32x4.add (v128.load offset=80 (local.get $row)) (f32x4.mul (local.get $value) (local.get $d5))))
      (v128.store offset=96 (local.get $row) (f32x4.add (v128.load offset=96 (local.get $row)) (f32x4.mul (local.get $value) (local.get $d6))))
      (v128.store offset=112 (local.get $row) (f32x4.add (v128.load offset=112 (local.get $row)) (f32x4.mul (local.get $value) (local.get $d7))))
      (local.set $entry (i32.add (local.get $entry) (i32.const 8)))
      (br_if $entries (i32.lt_u (local.get $entry) (local.get $end)))))

  (func (export "project") (param $list i32) (param $rows i32) (param $stride i32) (param $delta i32) (param $out i32)
    (local $entry i32) (local $end i32) (local $row i32) (local $sum v128)
    (local.set $end (i32.load (local.get $list)))
    (local.set $entry (i32.add (local.get $list) (i32.const 8)))
    (loop $entries
      (local.set $row (i32.add (local.get $rows) (i32.mul (i32.load (local.get $entry)) (local.get $stride))))
      (f32x4.mul (v128.load (local.get $row)) (v128.load (local.get $delta)))
      (f32x4.add (f32x4.mul (v128.load offset=16 (local.get $row)) (v128.load offset=16 (local.get $delta))))
      (f32x4.add (f32x4.mul (v128.load offset=32 (local.get $row)) (v128.load offset=32 (local.get $delta))))
      (f32x4.add (f32x4.mul (v128.load offset=48 (local.get $row)) (v128.load offset=48 (local.get $delta))))
      (f32x4.add (f32x4.mul (v128.load offset=64 (local.get $row)) (v128.load offset=64 (local.get $delta))))
      (f32x4.add (f32x4.mul (v128.load offset=80 (local.get $row)) (v128.load offset=80 (local.get $delta))))
      (f32x4.add (f32x4.mul (v128.load offset=96 (local.get $row)) (v128.load offset=96 (local.get $delta))))
      (f32x4.add (f32x4.mul (v128.load offset=112 (local.get $row)) (v128.load offset=112 (local.get $delta))))
      (local.set $sum)
      (i32.add (local.get $out) (i32.shl (i32.load (local.get $entry)) (i32.const 2)))
      (f32x4.extract_lane 0 (local.get $sum))
      (f32.add (f32x4.extract_lane 1 (local.get $sum)))
      (f32.add (f32x4.extract_lane 2 (local.get $sum)))
      (f32.add (f32x4.extract_lane 3 (local.get $sum)))
      (f32.store)
      (local.set $entry (i32.add (local.get $entry) (i32.const 8)))
      (br_if $entries (i32.lt_u (local.get $entry) (local.get $end)))))

  (func (export "adam")
    (param $weight i32) (param $bytes i32)
    (param $rate f32) (param $decay1 f32) (param $decay2 f32) (param $l2 f32) (param $floor f32)
    (local $end i32) (local $gradient i32) (local $first i32) (local $second i32)
    (local $slope v128) (local $mean v128) (local $square v128)
    (local.set $end (i32.add (local.get $weight) (local.get $bytes)))
    (loop $weights
      (local.set $gradient (i32.add (local.get $weight) (local.get $bytes)))
      (local.set $first (i32.add (local.get $gradient) (local.get $bytes)))
      (local.set $second (i32.add (local.get $first) (local.get $bytes)))
      (local.set $slope
        (f32x4.add
          (v128.load (local.get $gradient))
          (f32x4.mul (f32x4.splat (local.get $l2)) (v128.load (local.get $weight)))))
      ;; Each moment becomes new + decay * (old - new).
      (local.set $mean
        (f32x4.add
          (local.get $slope)
          (f32x4.mul (f32x4.splat (local.get $decay1)) (f32x4.sub (v128.load (local.get $first)) (local.get $slope)))))
      (local.set $square (f32x4.add (f32x4.mul (local.get $slope) (local.get $slope)) (f32x4.splat (local.get $floor))))
      (local.set $square
        (f32x4.add
          (local.get $square)
          (f32x4.mul (f32x4.splat (local.get $decay2)) (f32x4.sub (v128.load (local.get $second)) (local.get $square)))))
      (v128.store (local.get $gradient) (v128.const i32x4 0 0 0 0))
      (v128.store (local.get $first) (local.get $mean))
      (v128.store (local.get $second) (local.get $square))
      (v128.store (local.get $weight)
        (f32x4.sub
          (v128.load (local.get $weight))
          (f32x4.div (f32x4.mul (f32x4.splat (local.get $rate)) (local.get $mean)) (f32x4.sqrt (local.get $square)))))
      (local.set $weight (i32.add (local.get $weight) (i32.const 16)))
      (br_if $weights (i32.lt_u (local.get $weight) (local.get $end))))))
