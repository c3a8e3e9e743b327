//! Arrays, and the code around them.

use crate::{assert_doubts, assert_fails, assert_sure, read};

#[test]
fn a_broken_array_is_named() {
    assert_fails("[[0,0],\n [0,0]", (1, 1), "never closed");
    assert_fails("[\"S.\", \".E]", (1, 8), "never closed");
    assert_fails("[[0,0},[0,0]]", (1, 6), "not of the kind");
    assert_fails("[[0,0],0,[0,0]]", (1, 8), "no row");
    assert_fails("[[[0],[0]],[[0],[0]]]", (1, 12), "two dimensions");
    assert_fails("a = [[0,0]]\nb = [[0,1]]", (2, 1), "more follows");
    assert_fails("[1] is a title\nS.E", (1, 5), "more follows");
    assert_fails("```\nS.E\n", (1, 1), "never closed");
    assert_fails("```\nS.E\n```\n```\nE.S\n```", (4, 1), "--skip-lines 3");
}

#[test]
fn an_array_is_found_among_code() {
    for code in [
        "static void main(String[] args) {\n  int[][] maze = {\n {0, 1},\n {0, 0}\n};\n}",
        "class A {\n  int[][] m = {{0,1},{0,0}};\n  int f() {\n    int steps = 0;\n    return steps;\n  }\n}",
        "int main() {\n  const int rows = 2;\n  int m[2][2] = {{0,1},{0,0}};\n  return 0;\n}",
        "var maze = List.of(List.of(0, 1), List.of(0, 0));",
        "var maze = new ArrayList<>(Arrays.asList(Arrays.asList(0, 1), Arrays.asList(0, 0)));",
        "val maze = listOf(\"S#\", \".E\")",
        "const maze = [\"S#\".split(\"\"), '.E'.split('')];",
        "const maze = [\"S#\", \".E\"].map((row) => row.split(\"\"));",
        "const maze = [[...\"S#\"], [...\".E\"]];",
        "Input: grid = [[0,1],[0,0]]\nOutput: 2",
        "{\"width\": 2, \"name\": \"a\", \"grid\": [[0,1],[0,0]]}",
    ] {
        let document = read(code).unwrap_or_else(|error| panic!("{code}: {error}"));
        assert_eq!(
            (&*document.maze().to_string(), document.doubts()),
            ("S#\n.E\n", &[][..]),
            "{code}"
        );
    }
}

#[test]
fn ends_may_be_named_beside_the_array() {
    for text in [
        r#"{"grid": [[0,1,0],[0,0,0]], "start": [1,0], "end": [0,2]}"#,
        "{\n \"start\": [\n  1,\n  0\n ],\n \"maze\": [\".#.\", \"...\"],\n \"goal\": [\n  0,\n  2\n ]\n}",
        r#"{"grid": [[0,1,0],[0,0,0]], "start": {"x": 0, "y": 1}, "exit": {"row": 0, "col": 2}}"#,
        "maze = [[0,1,0],[0,0,0]]\nstart_pos = (1, 0)\ndestination = (0, 2)",
    ] {
        assert_sure(text, ".#E\nS..\n", "row 0, column 2");
    }
    assert_doubts("m = [[0,1,0],[0,0,0]], start = [0,0], end = [2,0]", "ends", "x and y, at (0,2)");
    assert_doubts("m = [[0,1,0],[0,0,0]], start = [1,0]", "ends", "exit was taken to be at (1,2)");
    assert_doubts("m = [\"S.E\"], start = [0,1]", "ends", "another is marked");
}

#[test]
fn a_value_that_is_left_over_is_a_doubt() {
    assert_doubts("grid = [[0,1,0]], k = 1", "skipped", "'k = 1' on line 1");
    assert_doubts("k = 2\ngrid = [[0,1,0]]", "skipped", "'k = 2'");
    assert_doubts(r#"{"grid": [[0,1,0]], "diagonal": true}"#, "skipped", "'diagonal = true'");
    assert_doubts(r#"{"width": 2, "cells": [0,0,0,0,0,0,0,0,0,0]}"#, "skipped", "'width = 2'");
    assert_doubts("dirs = [(0,1), (-1,0)]\ngrid = [[0,1,0]]", "skipped", "'dirs = ");
    let place = read("grid = [[0,1,0]], k = 1").unwrap().doubts()[0].place();
    assert_eq!(place, Some(mazeway::Place::Text { line: 1, column: 19 }));
}
