! Stands in for ma.f90 in a program that is to be built without the library. Its calls do nothing.
module forerun_ma
    implicit none
    private :: no_text, one_text, two_texts, three_texts, number, named_number, derived_number

    interface ma_input; module procedure named_number; end interface
    interface ma_ranks; module procedure named_number; end interface
    interface ma_derived; module procedure derived_number; end interface
    interface ma_loop_count; module procedure number; end interface
    interface ma_loop_step; module procedure no_text; end interface
    interface ma_require; module procedure one_text; end interface
    interface ma_program_start; module procedure one_text; end interface
    interface ma_program_end; module procedure one_text; end interface
    interface ma_subroutine_start; module procedure one_text; end interface
    interface ma_subroutine_end; module procedure one_text; end interface
    interface ma_branch_end; module procedure one_text; end interface
    interface ma_loop_end; module procedure one_text; end interface
    interface ma_ignore_start; module procedure one_text; end interface
    interface ma_ignore_end; module procedure one_text; end interface
    interface ma_flop_end; module procedure one_text; end interface
    interface ma_loadstore_end; module procedure one_text; end interface
    interface ma_memory_end; module procedure one_text; end interface
    interface ma_mpi_end; module procedure one_text; end interface
    interface ma_own_rank; module procedure two_texts; end interface
    interface ma_quantity; module procedure two_texts; end interface
    interface ma_branch_start; module procedure two_texts; end interface
    interface ma_loop_start; module procedure two_texts; end interface
    interface ma_flop_start; module procedure two_texts; end interface
    interface ma_memory_start; module procedure two_texts; end interface
    interface ma_loadstore_start; module procedure three_texts; end interface
    interface ma_mpi_start; module procedure three_texts; end interface

contains

    subroutine no_text()
    end subroutine

    subroutine one_text(name)
        character(len=*), intent(in) :: name
    end subroutine

    subroutine two_texts(name, formula)
        character(len=*), intent(in) :: name, formula
    end subroutine

    subroutine three_texts(name, first, second)
        character(len=*), intent(in) :: name, first, second
    end subroutine

    subroutine number(value)
        class(*), intent(in) :: value
    end subroutine

    subroutine named_number(name, value)
        character(len=*), intent(in) :: name
        class(*), intent(in) :: value
    end subroutine

    subroutine derived_number(name, formula, value)
        character(len=*), intent(in) :: name, formula
        class(*), intent(in) :: value
    end subroutine

end module
