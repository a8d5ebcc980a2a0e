//! The little linear algebra that the ratings need.

/// A square matrix, as its rows.
pub type Matrix = Vec<Vec<f64>>;

pub fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

/// Gauss-Jordan elimination, in place. It swaps no rows, so the matrix must be positive definite.
pub fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[pivot]);
        let divisor = std::mem::replace(&mut pivot_row[pivot], 1.0);
        for value in &mut pivot_row {
            *value /= divisor;
        }
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::replace(&mut row[pivot], 0.0);
            for (value, pivot_value) in row.iter_mut().zip(&pivot_row) {
                *value -= factor * pivot_value;
            }
        }
        matrix[pivot] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symmetric_matrix_times_its_inverse_is_the_identity() {
        let matrix = vec![vec![4.0, -1.0, -2.0], vec![-1.0, 3.0, 0.5], vec![-2.0, 0.5, 5.0]];
        for (i, row) in inverse(matrix.clone()).iter().enumerate() {
            for (j, column) in matrix.iter().enumerate() {
                assert!((dot(row, column) - f64::from(i == j)).abs() < 1e-12);
            }
        }
    }
}
