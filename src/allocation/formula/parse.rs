//! A formula's tokens as a list of operations, each on the results of earlier ones.

use super::term::Term;
use super::tokens::{Token, character, tokens};
use crate::{Diagnostic, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    /// Of two values that cannot be negative, and so cannot cancel.
    Add,
    AddSigned,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    /// Gives 1 if the left is below, level with or above the right, as marked. Otherwise 0.
    Compare([bool; 3]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number(f64),
    Term(Term),
    Apply(Operation, usize, usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub kind: Kind,
    /// Its character in the text.
    pub at: usize,
    /// The terms that it depends on, as bits.
    pub terms: u8,
    is_signed: bool,
}

/// The last node is the whole formula.
pub fn parse(text: &str, place: &str) -> Result<Vec<Node>> {
    let mut parser = Parser { tokens: tokens(text, place)?, next: 0, nodes: Vec::new(), place };
    if parser.tokens.len() == 1 {
        return Err(parser.fault("the formula is empty", "Write one, such as request + data."));
    }
    parser.comparison()?;
    match parser.token() {
        Token::End => Ok(parser.nodes),
        _ => Err(parser.stray()),
    }
}

/// Each rule gives the index of the node that it has read.
struct Parser<'a> {
    tokens: Vec<(Token, usize)>,
    next: usize,
    nodes: Vec<Node>,
    place: &'a str,
}

const COMPARISONS: [(&str, Operation); 6] = [
    ("<", Operation::Compare([true, false, false])),
    ("<=", Operation::Compare([true, true, false])),
    ("==", Operation::Compare([false, true, false])),
    ("!=", Operation::Compare([true, false, true])),
    (">=", Operation::Compare([false, true, true])),
    (">", Operation::Compare([false, false, true])),
];
const SUMS: [(&str, Operation); 2] = [("+", Operation::Add), ("-", Operation::Subtract)];
const PRODUCTS: [(&str, Operation); 2] = [("*", Operation::Multiply), ("/", Operation::Divide)];

impl Parser<'_> {
    fn comparison(&mut self) -> Result<usize> {
        let left = self.sum()?;
        let Some((operation, at)) = self.operator(&COMPARISONS) else { return Ok(left) };
        let right = self.sum()?;
        if let Some((_, again)) = self.operator(&COMPARISONS) {
            let hint = "Multiply two of them, as in (1 < left) * (left < 4).";
            return Err(self.fault_at(again, "comparisons cannot be chained", hint));
        }
        Ok(self.apply(operation, [left, right], at))
    }

    fn sum(&mut self) -> Result<usize> {
        self.chain(&SUMS, |parser| parser.chain(&PRODUCTS, Self::value))
    }

    fn chain(
        &mut self,
        operators: &[(&str, Operation)],
        operand: fn(&mut Self) -> Result<usize>,
    ) -> Result<usize> {
        let mut left = operand(self)?;
        while let Some((operation, at)) = self.operator(operators) {
            let right = operand(self)?;
            left = self.apply(operation, [left, right], at);
        }
        Ok(left)
    }

    fn value(&mut self) -> Result<usize> {
        if let Some((operation, at)) = self.operator(&SUMS) {
            let operands = [self.leaf(Kind::Number(0.0), at), self.value()?];
            return Ok(self.apply(operation, operands, at));
        }
        let (token, at) = self.tokens[self.next].clone();
        let hint = "Write a number, a name or a bracket here.";
        self.next += 1;
        match token {
            Token::Number(number) => Ok(self.leaf(Kind::Number(number), at)),
            Token::Word(word) if word == "min" => self.call(Operation::Min, &word, at),
            Token::Word(word) if word == "max" => self.call(Operation::Max, &word, at),
            Token::Word(word) => self.term(&word, at),
            Token::Sign("(") => {
                let inside = self.comparison()?;
                self.close(at).map(|()| inside)
            }
            Token::Sign(sign) => {
                Err(self.fault_at(at, format!("a value is missing before \"{sign}\""), hint))
            }
            Token::End => Err(self.fault_at(at, "the formula ends too soon", hint)),
        }
    }

    fn term(&mut self, word: &str, at: usize) -> Result<usize> {
        if let Some(&term) = Term::ALL.iter().find(|term| term.name() == word) {
            return Ok(self.leaf(Kind::Term(term), at));
        }
        let place = character(self.place, at);
        Err(match self.token() {
            Token::Sign("(") => Diagnostic::unknown(place, "function", word, &["min", "max"]),
            _ => Diagnostic::unknown(place, "name", word, &Term::ALL.map(Term::name)),
        })
    }

    fn call(&mut self, operation: Operation, name: &str, at: usize) -> Result<usize> {
        let too_few = |parser: &Self| {
            let cause = format!("{name} takes two or more values, in brackets");
            parser.fault_at(at, cause, format!("Write it as {name}(request, data)."))
        };
        let opened = self.sign("(").ok_or_else(|| too_few(self))?;
        let first = self.comparison()?;
        let mut result = first;
        while self.sign(",").is_some() {
            let next = self.comparison()?;
            result = self.apply(operation, [result, next], at);
        }
        self.close(opened)?;
        if result == first { Err(too_few(self)) } else { Ok(result) }
    }

    fn close(&mut self, opened: usize) -> Result<()> {
        match self.token() {
            Token::End => Err(self.fault_at(opened, "this bracket is never closed", "Add \")\".")),
            _ => self.sign(")").map(drop).ok_or_else(|| self.stray()),
        }
    }

    /// For a token that follows a whole value, and is no operator.
    fn stray(&self) -> Diagnostic {
        match self.token() {
            Token::Sign(")") => self.fault("this bracket was never opened", "Remove it."),
            Token::Sign(",") => {
                self.fault("a comma belongs only in min or max", "Write decimals as 0.5.")
            }
            _ => self.fault("an operator is missing here", "Put + - * or / between the two."),
        }
    }

    fn token(&self) -> &Token {
        &self.tokens[self.next].0
    }

    /// Takes this sign, if it is next, and gives its character.
    fn sign(&mut self, wanted: &str) -> Option<usize> {
        let (token, at) = &self.tokens[self.next];
        matches!(token, Token::Sign(sign) if *sign == wanted).then(|| {
            self.next += 1;
            *at
        })
    }

    fn operator(&mut self, operators: &[(&str, Operation)]) -> Option<(Operation, usize)> {
        operators.iter().find_map(|&(sign, operation)| Some((operation, self.sign(sign)?)))
    }

    /// A term has one node, however often it is used.
    fn leaf(&mut self, kind: Kind, at: usize) -> usize {
        let terms = if let Kind::Term(term) = kind { term.bit() } else { 0 };
        let known = self.nodes.iter().position(|node| node.kind == kind);
        known.unwrap_or_else(|| self.push(Node { kind, at, terms, is_signed: false }))
    }

    fn apply(&mut self, operation: Operation, [left, right]: [usize; 2], at: usize) -> usize {
        let terms = self.nodes[left].terms | self.nodes[right].terms;
        let has_sign = self.nodes[left].is_signed || self.nodes[right].is_signed;
        let (operation, is_signed) = match operation {
            Operation::Add if has_sign => (Operation::AddSigned, true),
            Operation::Subtract => (operation, true),
            Operation::Compare(_) => (operation, false),
            _ => (operation, has_sign),
        };
        self.push(Node { kind: Kind::Apply(operation, left, right), at, terms, is_signed })
    }

    fn push(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn fault(&self, cause: &str, hint: &str) -> Diagnostic {
        self.fault_at(self.tokens[self.next].1, cause, hint)
    }

    fn fault_at(&self, at: usize, cause: impl Into<String>, hint: impl Into<String>) -> Diagnostic {
        Diagnostic::new(character(self.place, at), cause, hint)
    }
}
